package dev.sojourn.rtp.plugin;

import dev.sojourn.common.storage.PlayerLease;
import dev.sojourn.common.storage.RecordBytes;
import dev.sojourn.common.storage.RecordKey;
import dev.sojourn.common.storage.RecordStore;
import dev.sojourn.common.storage.RecordWrite;
import dev.sojourn.common.storage.TakeoverPolicy;
import dev.sojourn.platform.FutureCallbacks;
import dev.sojourn.platform.ResourceHandle;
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
final class ShutdownSafeStore implements RecordStore, ResourceHandle {
  private final RecordStore store;
  private boolean closed;

  ShutdownSafeStore(RecordStore store) {
    this.store = store;
  }

  @Override
  public synchronized CompletableFuture<Map<RecordKey, RecordBytes>> readServer(String kind) {
    CompletableFuture<Map<RecordKey, RecordBytes>> answer = new CompletableFuture<>();
    if (!closed) {
      FutureCallbacks.then(
          store.readServer(kind),
          this::unlessClosed,
          answer::complete,
          answer::completeExceptionally);
    }
    return answer;
  }

  @Override
  public CompletableFuture<Void> commit(List<RecordWrite> writes) {
    return store.commit(writes);
  }

  @Override
  public CompletableFuture<Void> commit(List<RecordWrite> writes, TakeoverPolicy choice) {
    return store.commit(writes, choice);
  }

  @Override
  public CompletableFuture<Map<RecordKey, RecordBytes>> readPlayer(UUID player) {
    return store.readPlayer(player);
  }

  @Override
  public CompletableFuture<Optional<PlayerLease>> lease(
      UUID player, PlayerLease.Listener listener) {
    return store.lease(player, listener);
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
