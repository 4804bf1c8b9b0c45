package dev.sojourn.dungeons.definition;

import dev.sojourn.platform.Message;
import java.util.Locale;

/** The difficulty label that the author gives a dungeon. It does not affect play. */
public enum DungeonDifficulty {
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
