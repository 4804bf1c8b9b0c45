package dev.sojourn.formats.block;

/**
 * The game's {@code namespace:path} ids. Sojourn holds them as strings, always with a namespace.
 */
public final class Ids {
  private static final String VANILLA = "minecraft:";

  private Ids() {}

  /** Adds {@code minecraft:} to an id that has no namespace. */
  public static String full(String id) {
    return id.indexOf(':') < 0 ? VANILLA + id : id;
  }

  /** Drops {@code minecraft:}, and keeps any other namespace. */
  public static String brief(String id) {
    return id.startsWith(VANILLA) ? id.substring(VANILLA.length()) : id;
  }

  /** What follows the namespace. */
  public static String path(String id) {
    return id.substring(id.indexOf(':') + 1);
  }
}
