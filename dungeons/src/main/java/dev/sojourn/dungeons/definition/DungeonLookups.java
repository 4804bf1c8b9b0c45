package dev.sojourn.dungeons.definition;

/** The names of the lookups that only a dungeon's binder has. */
public final class DungeonLookups {
  /** The name of a marker in the dungeon's rooms that is no gate, or {@code entry}. */
  public static final String MARKER = "marker_name";

  public static final String GATE = "gate_name";
  public static final String HAZARD = "hazard_name";
  static final String DUNGEON = "dungeon";
  static final String DIMENSION = "dimension";
  static final String PERMISSION = "permission";
  static final String POOL = "pool";
  static final String POWERUP = "powerup";
  static final String STRUCTURE = "structure";
  static final String TEMPLATE = "template";

  private DungeonLookups() {}
}
