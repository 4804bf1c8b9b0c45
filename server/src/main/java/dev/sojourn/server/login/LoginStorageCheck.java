package dev.sojourn.server.login;

import dev.sojourn.common.storage.RecordStore;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/**
 * Finds out, before a login succeeds, whether the player's records could be read. A proxy drops the
 * player's old server at the success, so a later refusal would leave them on none.
 */
final class LoginStorageCheck {
  private static final UUID NOBODY = new UUID(0, 0);
  private static final long POLL_MILLIS = 100;

  private LoginStorageCheck() {}

  /**
   * Waits for the database to answer, or for the store to declare it unavailable. It takes no
   * lease: the old server holds that until the login has succeeded, so each would wait for the
   * other.
   */
  static boolean isReachable(RecordStore store) {
    if (!store.isAccepting()) {
      return false;
    }
    CompletableFuture<Boolean> read =
        store.readPlayer(NOBODY).handle((_, failure) -> failure == null);
    while (!read.isDone() && store.isAccepting()) {
      read.copy().completeOnTimeout(false, POLL_MILLIS, TimeUnit.MILLISECONDS).join();
    }
    return read.getNow(false) && store.isAccepting();
  }
}
