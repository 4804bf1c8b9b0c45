package dev.sojourn.core.companion;

import dev.sojourn.core.platform.Player;
import dev.sojourn.core.storage.Kind;
import dev.sojourn.core.text.Message;
import dev.sojourn.core.text.PlayerText;
import java.util.Optional;

/** A player's wolf, as it is stored. With no name, it is called after its owner. */
record Companion(Optional<String> name) {
  static final Kind<Companion> KIND = Kind.json("companion", Companion.class);
  static final String TYPE = "minecraft:wolf";

  /**
   * The name to show. A stored name may contain anything, so it is reduced to one line of plain
   * text.
   */
  Message label(Player owner) {
    return name.map(PlayerText::oneLine)
        .map(Message::literal)
        .orElseGet(() -> Message.of("companion.unnamed").with("player", owner.name()));
  }
}
