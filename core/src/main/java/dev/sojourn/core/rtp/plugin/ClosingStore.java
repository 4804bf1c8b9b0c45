package dev.sojourn.core.rtp.plugin;

import dev.sojourn.core.platform.Futures;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.storage.Blob;
import dev.sojourn.core.storage.Key;
import dev.sojourn.core.storage.Lease;
import dev.sojourn.core.storage.OnTakeover;
import dev.sojourn.core.storage.Store;
import dev.sojourn.core.storage.Write;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;

/**
 * A store wrapper that, once closed, still accepts commits but never completes a read of the
 * server's records. Otherwise a region that was opening when the plugin stopped would keep issuing
 * reads after the database has been closed. Any thread.
 */
final class ClosingStore implements Store, Handle {
  private final Store store;
  private boolean closed;

  ClosingStore(Store store) {
    this.store = store;
  }

  @Override
  public synchronized CompletableFuture<Map<Key, Blob>> readServer(String kind) {
    CompletableFuture<Map<Key, Blob>> answer = new CompletableFuture<>();
    if (!closed) {
      Futures.then(
          store.readServer(kind),
          this::unlessClosed,
          answer::complete,
          answer::completeExceptionally);
    }
    return answer;
  }

  @Override
  public CompletableFuture<Void> commit(List<Write> writes) {
    return store.commit(writes);
  }

  @Override
  public CompletableFuture<Void> commit(List<Write> writes, OnTakeover choice) {
    return store.commit(writes, choice);
  }

  @Override
  public CompletableFuture<Map<Key, Blob>> readPlayer(UUID player) {
    return store.readPlayer(player);
  }

  @Override
  public CompletableFuture<Optional<Lease>> lease(UUID player, Lease.Holder holder) {
    return store.lease(player, holder);
  }

  @Override
  public String server() {
    return store.server();
  }

  @Override
  public boolean isAccepting() {
    return store.isAccepting();
  }

  @Override
  public synchronized void close() {
    closed = true;
  }

  /**
   * Holds the lock, so that anything the callback schedules is scheduled before a close returns.
   */
  private synchronized void unlessClosed(Runnable answer) {
    if (!closed) {
      answer.run();
    }
  }
}
