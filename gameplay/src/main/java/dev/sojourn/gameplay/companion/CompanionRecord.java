package dev.sojourn.gameplay.companion;

import dev.sojourn.common.storage.RecordKind;
import dev.sojourn.common.text.PlayerTextSanitizer;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Player;
import java.util.Optional;

/** A player's wolf, as it is stored. With no name, it is called after its owner. */
record CompanionRecord(Optional<String> name) {
  static final RecordKind<CompanionRecord> KIND =
      RecordKind.json("companion", CompanionRecord.class);
  static final String TYPE = "minecraft:wolf";

  /**
   * The name to show. A stored name may contain anything, so it is reduced to one line of plain
   * text.
   */
  Message label(Player owner) {
    return name.map(PlayerTextSanitizer::oneLine)
        .map(Message::literal)
        .orElseGet(() -> Message.of("companion.unnamed").with("player", owner.name()));
  }
}
