package dev.sojourn.core.dungeon.definition;

import dev.sojourn.core.text.Message;
import java.util.Locale;

/** How hard its author says that a dungeon is. It changes no rule. */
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
