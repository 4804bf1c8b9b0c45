package dev.sojourn.platform.plugin;

import dev.sojourn.platform.ExceptionGuard;
import dev.sojourn.platform.ResourceHandle;
import java.util.LinkedHashSet;
import java.util.SequencedSet;
import java.util.function.LongSupplier;

/**
 * Spreads chunk loads over ticks, on a host that can only load a chunk by blocking its tick. A load
 * cannot be interrupted, so after one that exceeds the budget some ticks have no loads. Use it only
 * on the host's single tick thread.
 */
public final class ChunkLoadThrottle {
  /** A fifth of a tick, on average. */
  private static final long NANOS_PER_TICK = 10_000_000;

  /** A load also leaves work for later ticks, which its own time does not show. */
  private static final int MAX_PER_TICK = 2;

  /**
   * Limits the overdraft, so that one stalled load, such as during a long garbage collection,
   * pauses loading for two seconds at most.
   */
  private static final long MIN_BUDGET_NANOS = -40 * NANOS_PER_TICK;

  private final LongSupplier nanoTime;
  private final SequencedSet<Runnable> waiting = new LinkedHashSet<>();
  private long budgetNanos;

  public ChunkLoadThrottle(LongSupplier nanoTime) {
    this.nanoTime = nanoTime;
  }

  /** Runs the load in its turn, unless the handle is closed first. */
  public ResourceHandle submit(Runnable load) {
    waiting.add(load);
    return () -> waiting.remove(load);
  }

  /** Runs as many waiting loads as this tick's budget allows. */
  public void tick() {
    budgetNanos = Math.min(budgetNanos + NANOS_PER_TICK, NANOS_PER_TICK);
    for (int run = 0; run < MAX_PER_TICK && budgetNanos > 0 && !waiting.isEmpty(); run++) {
      long start = nanoTime.getAsLong();
      ExceptionGuard.run("Loading a chunk", waiting.removeFirst());
      budgetNanos = Math.max(budgetNanos - (nanoTime.getAsLong() - start), MIN_BUDGET_NANOS);
    }
  }
}
