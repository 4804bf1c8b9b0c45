package dev.sojourn.dungeons.definition;

import dev.sojourn.platform.Message;
import java.util.Locale;

/** A dungeon's rules of play. A dungeon can have several modes. */
public enum DungeonMode {
  /** Only a label, with no effect on play. */
  COMMON,
  /** The run fails at its time limit. */
  TIMED,
  /** Powerups are offered. */
  ROGUE_LIKE,
  /** Return portals are sealed, and dead members respawn inside the run. */
  MUST_COMPLETE,
  /** Only a label: mobs are spawned by scripts in every mode. */
  HAZARD;

  public Message label() {
    return Message.of("dungeon.mode." + name().toLowerCase(Locale.ROOT).replace('_', '-'));
  }
}
