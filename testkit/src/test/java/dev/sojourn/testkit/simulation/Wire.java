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

/** Lies between each life of the server and the database. It sees every commit, and can be cut. */
final class Wire {
  private final Supplier<Scene> scene;
  private final BiConsumer<List<Write>, Scene> durable;
  private final NavigableSet<Long> cuts = new TreeSet<>();
  private long sent;
  private int pending;
  private boolean cut;
  private boolean guarded;

  /** {@code durable} hears of each commit before the server does. */
  Wire(Supplier<Scene> scene, BiConsumer<List<Write>, Scene> durable) {
    this.scene = scene;
    this.durable = durable;
  }

  /** For a new life. */
  Conduit connect(Conduit database) {
    pending = 0;
    cut = false;
    return writes -> send(writes, database);
  }

  /** How many commits have been submitted, in all lives. */
  long sent() {
    return sent;
  }

  /** Lets the commit of that number, from 0, and the rest of its life's get lost. */
  void cutAt(long commit) {
    cuts.add(commit);
  }

  void spare() {
    cuts.clear();
  }

  /** Puts off a cut until something is done that waits for its commits. */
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
