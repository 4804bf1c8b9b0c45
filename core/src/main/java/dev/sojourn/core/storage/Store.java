package dev.sojourn.core.storage;

import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;

/**
 * The storage port. Any thread may call it, no call waits, and futures complete off-thread.
 *
 * <p>A read sees every commit that was submitted before it. It fails, rather than waits, while the
 * store is failing.
 */
public interface Store {
  /**
   * Makes the writes durable: all or none, and never before an earlier commit. While the database
   * is failing the store keeps trying, so the future fails only if the store is closed first.
   */
  CompletableFuture<Void> commit(List<Write> writes);

  /** All of this server's records of one kind. */
  CompletableFuture<Map<Key, Blob>> readServer(String kind);

  /** All of a player's records. */
  CompletableFuture<Map<Key, Blob>> readPlayer(UUID player);

  /** False from a failed write until the store has recovered and caught up. */
  boolean isAccepting();
}
