package dev.sojourn.core.dungeon.command;

import dev.sojourn.core.dungeon.definition.Definitions;
import dev.sojourn.core.dungeon.definition.Requirements;
import dev.sojourn.core.dungeon.definition.Terms;
import dev.sojourn.core.text.Message;
import java.util.ArrayList;
import java.util.List;

/**
 * Describes a dungeon's entry rules in chat, so that a player knows them before paying to enter.
 */
final class Notice {
  private Notice() {}

  static List<Message> of(Terms terms, Definitions definitions) {
    Requirements asked = terms.requirements();
    List<Message> parts = new ArrayList<>();
    if (asked.minPlayers() > Requirements.NONE.minPlayers()) {
      parts.add(term("least").with("players", asked.minPlayers()));
    }
    if (asked.maxPlayers() < Requirements.NONE.maxPlayers()) {
      parts.add(term("most").with("players", asked.maxPlayers()));
    }
    if (asked.cost() > 0) {
      parts.add(term("coins").with("cost", asked.cost()));
    }
    if (asked.cooldown().isPositive()) {
      parts.add(term("cooldown").with("time", asked.cooldown()));
    }
    asked
        .cleared()
        .forEach(id -> parts.add(term("cleared").with("dungeon", definitions.title(id))));
    terms.lives().ifPresent(lives -> parts.add(term("lives").with("lives", lives)));
    terms.kit().ifPresent(kit -> parts.add(term("kit")));
    return parts.isEmpty() ? List.of() : List.of(term("line").with("terms", parts));
  }

  private static Message term(String key) {
    return Message.of("dungeon.terms." + key);
  }
}
