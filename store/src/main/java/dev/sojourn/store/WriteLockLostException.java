package dev.sojourn.store;

import dev.sojourn.formats.document.InputException;
import java.util.UUID;

/**
 * Another process has taken this server's name or a paying player, so this one may never write
 * again.
 */
final class WriteLockLostException extends InputException {
  private final boolean endsEveryLease;

  private WriteLockLostException(String message, boolean endsEveryLease) {
    super(message);
    this.endsEveryLease = endsEveryLease;
  }

  static WriteLockLostException nameTaken(String server, String database) {
    return new WriteLockLostException(
        "Another server has started as \"%s\" on the database %s, so this one saves nothing more. Give each server its own storage.server-name."
            .formatted(server, database),
        true);
  }

  static WriteLockLostException payerTakenOver(UUID player) {
    return new WriteLockLostException(
        "This server was cut off from its database, and another took over player %s before a payment of theirs was saved. So this one saves nothing more. Start it again: it goes on from its last save, with all that players were told."
            .formatted(player),
        false);
  }

  boolean endsEveryLease() {
    return endsEveryLease;
  }
}
