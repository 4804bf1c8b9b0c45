package dev.sojourn.testkit.simulation;

import dev.sojourn.core.storage.Write;
import dev.sojourn.testkit.sim.Conduit;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/**
 * Sits between the server and the database, across restarts. It sees every commit, and can cut the
 * connection so that later commits are lost.
 */
final class Wire {
  private final Supplier<Scene> scene;
  private final BiConsumer<List<Write>, Scene> durable;
  private final NavigableSet<Long> cuts = new TreeSet<>();
  private long sent;
  private int pending;
  private boolean cut;
  private boolean guarded;

  /** {@code durable} is called for each durable commit before the server learns of it. */
  Wire(Supplier<Scene> scene, BiConsumer<List<Write>, Scene> durable) {
    this.scene = scene;
    this.durable = durable;
  }

  /** Connects a newly started server. */
  Conduit connect(Conduit database) {
    pending = 0;
    cut = false;
    return writes -> send(writes, database);
  }

  /** How many commits have been submitted, across all restarts. */
  long sent() {
    return sent;
  }

  /**
   * Drops the commit with that number, counting from 0, and all later ones until the next start.
   */
  void cutAt(long commit) {
    cuts.add(commit);
  }

  void spare() {
    cuts.clear();
  }

  /** Runs work that waits for its commits, and postpones any cut until it is done. */
  void guard(Runnable work) {
    guarded = true;
    work.run();
    guarded = false;
  }

  boolean isCut() {
    return cut;
  }

  /** Whether the database holds all that the server has submitted. */
  boolean isIdle() {
    return pending == 0 && !cut;
  }

  private CompletableFuture<Void> send(List<Write> writes, Conduit database) {
    sent += writes.isEmpty() ? 0 : 1;
    Set<Long> due = cuts.headSet(sent);
    if (!due.isEmpty() && !guarded) {
      due.clear();
      cut = true;
    }
    if (cut) {
      return new CompletableFuture<>();
    }
    Scene then = scene.get();
    pending++;
    return database
        .commit(writes)
        .thenRun(() -> {
          pending--;
          durable.accept(writes, then);
        });
  }
}
