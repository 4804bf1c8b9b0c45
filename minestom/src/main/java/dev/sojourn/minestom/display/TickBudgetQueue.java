package dev.sojourn.minestom.display;

import dev.sojourn.platform.ExceptionGuard;
import java.util.LinkedHashSet;
import java.util.SequencedSet;
import java.util.function.LongSupplier;

/** A queue of tasks that can wait, run within a small time budget on each tick. */
final class TickBudgetQueue {
  /** Before the JIT has compiled it, one step may take twice this, and is then the only one. */
  static final long BUDGET_NANOS = 300_000;

  private final SequencedSet<Runnable> waiting = new LinkedHashSet<>();
  private final LongSupplier nanos;

  TickBudgetQueue(LongSupplier nanos) {
    this.nanos = nanos;
  }

  /** A step that is waiting already keeps its place. */
  void add(Runnable step) {
    waiting.add(step);
  }

  void remove(Runnable step) {
    waiting.remove(step);
  }

  boolean isEmpty() {
    return waiting.isEmpty();
  }

  /** Once a tick. Takes the oldest step, and more while the budget lasts. */
  void runWithinBudget() {
    long start = nanos.getAsLong();
    while (!waiting.isEmpty()) {
      ExceptionGuard.run("Showing a room's entity", waiting.removeFirst());
      if (nanos.getAsLong() - start >= BUDGET_NANOS) {
        return;
      }
    }
  }
}
