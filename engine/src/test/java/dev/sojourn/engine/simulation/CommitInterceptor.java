package dev.sojourn.engine.simulation;

import dev.sojourn.common.sim.CommitSink;
import dev.sojourn.common.storage.RecordWrite;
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
final class CommitInterceptor {
  private final Supplier<CommitContext> context;
  private final BiConsumer<List<RecordWrite>, CommitContext> durable;
  private final NavigableSet<Long> cuts = new TreeSet<>();
  private long sent;
  private int pending;
  private boolean cut;
  private boolean cutsSuspended;

  /** {@code durable} is called for each durable commit before the server learns of it. */
  CommitInterceptor(
      Supplier<CommitContext> context, BiConsumer<List<RecordWrite>, CommitContext> durable) {
    this.context = context;
    this.durable = durable;
  }

  /** Connects a newly started server. */
  CommitSink connect(CommitSink database) {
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

  void cancelCuts() {
    cuts.clear();
  }

  /** Runs work that waits for its commits, and postpones any cut until it is done. */
  void runWithoutCuts(Runnable work) {
    cutsSuspended = true;
    work.run();
    cutsSuspended = false;
  }

  boolean isCut() {
    return cut;
  }

  /** Whether the database holds all that the server has submitted. */
  boolean isIdle() {
    return pending == 0 && !cut;
  }

  private CompletableFuture<Void> send(List<RecordWrite> writes, CommitSink database) {
    sent += writes.isEmpty() ? 0 : 1;
    Set<Long> due = cuts.headSet(sent);
    if (!due.isEmpty() && !cutsSuspended) {
      due.clear();
      cut = true;
    }
    if (cut) {
      return new CompletableFuture<>();
    }
    CommitContext then = context.get();
    pending++;
    return database
        .commit(writes)
        .thenRun(() -> {
          pending--;
          durable.accept(writes, then);
        });
  }
}
