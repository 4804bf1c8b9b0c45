package dev.sojourn.core.dungeon.definition;

import dev.sojourn.core.text.Message;
import java.util.Locale;

/** A dungeon's rules of play. They combine. */
public enum Mode {
  /** A label. */
  COMMON,
  /** The run fails at its time limit. */
  TIMED,
  /** Powerups are offered. */
  ROGUE_LIKE,
  /** Return portals are closed, and the dead come back inside. */
  MUST_COMPLETE,
  /** A label: only scripts spawn mobs. */
  HAZARD;

  public Message label() {
    return Message.of("dungeon.mode." + name().toLowerCase(Locale.ROOT).replace('_', '-'));
  }
}
