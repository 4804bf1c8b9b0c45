package dev.sojourn.testkit.sim;

import dev.sojourn.core.storage.Blob;
import dev.sojourn.core.storage.Key;
import dev.sojourn.core.storage.OnTakeover;
import dev.sojourn.core.storage.Owner;
import dev.sojourn.core.storage.Store;
import dev.sojourn.core.storage.Write;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Predicate;

/**
 * One server's connection to a {@link SimDatabase}. Unwritten commits are lost if the server
 * crashes.
 */
public final class SimStore implements Store {
  private record Pending(List<Write> writes, CompletableFuture<Void> durable) {}

  private final SimDatabase database;
  private final Executor offThread;
  private final Queue<Pending> pending = new ArrayDeque<>();
  private final Conduit conduit;
  private boolean failing;

  SimStore(SimDatabase database, Executor offThread) {
    this.database = database;
    this.offThread = offThread;
    this.conduit = database.connect(this::enqueue);
  }

  @Override
  public CompletableFuture<Void> commit(List<Write> writes) {
    return conduit.commit(writes);
  }

  @Override
  public CompletableFuture<Void> commit(List<Write> writes, OnTakeover choice) {
    database.note(writes, choice);
    return commit(writes);
  }

  private CompletableFuture<Void> enqueue(List<Write> writes) {
    if (pending.isEmpty()) {
      offThread.execute(this::flush);
    }
    Pending commit = new Pending(writes, new CompletableFuture<>());
    pending.add(commit);
    return commit.durable();
  }

  @Override
  public CompletableFuture<Map<Key, Blob>> readServer(String kind) {
    return read(key -> key.owner().equals(Owner.SERVER) && key.kind().equals(kind));
  }

  @Override
  public CompletableFuture<Map<Key, Blob>> readPlayer(UUID player) {
    return read(key -> key.owner().equals(new Owner.OfPlayer(player)));
  }

  @Override
  public String server() {
    return database.server();
  }

  @Override
  public boolean isAccepting() {
    return !failing;
  }

  private CompletableFuture<Map<Key, Blob>> read(Predicate<Key> wanted) {
    return CompletableFuture.supplyAsync(
        () -> {
          if (failing) {
            throw new IllegalStateException("The database is not taking writes");
          }
          return database.records(wanted);
        },
        offThread);
  }

  private void flush() {
    failing = database.isBroken();
    if (failing) {
      offThread.execute(this::flush);
      return;
    }
    while (!pending.isEmpty()) {
      Pending commit = pending.remove();
      commit.writes().forEach(database::apply);
      commit.durable().complete(null);
    }
  }
}
