package dev.sojourn.core.dungeon.definition;

import dev.sojourn.core.text.Message;
import java.util.Locale;

/** The difficulty label that the author gives a dungeon. It does not affect play. */
public enum Difficulty {
  COMMON,
  UNCOMMON,
  RARE,
  EPIC,
  LEGENDARY,
  UNIQUE;

  public Message label() {
    return Message.of("dungeon.difficulty." + name().toLowerCase(Locale.ROOT));
  }
}
