package dev.sojourn.core.platform.guest;

import dev.sojourn.core.platform.Guard;
import dev.sojourn.core.platform.Handle;
import java.util.LinkedHashSet;
import java.util.SequencedSet;
import java.util.function.LongSupplier;

/**
 * Spreads chunk loads over ticks, on a host that can only load a chunk by blocking its tick. A load
 * cannot be interrupted, so after one that exceeds the budget some ticks have no loads. Use it only
 * on the host's single tick thread.
 */
public final class PacedLoads {
  /** A fifth of a tick, on average. */
  private static final long NANOS_PER_TICK = 10_000_000;

  /** A load also leaves work for later ticks, which its own time does not show. */
  private static final int MOST_PER_TICK = 2;

  /**
   * Limits the overdraft, so that one stalled load, such as during a long garbage collection,
   * pauses loading for two seconds at most.
   */
  private static final long DEEPEST_DEBT = -40 * NANOS_PER_TICK;

  private final LongSupplier nanoTime;
  private final SequencedSet<Runnable> waiting = new LinkedHashSet<>();
  private long credit;

  public PacedLoads(LongSupplier nanoTime) {
    this.nanoTime = nanoTime;
  }

  /** Runs the load in its turn, unless the handle is closed first. */
  public Handle submit(Runnable load) {
    waiting.add(load);
    return () -> waiting.remove(load);
  }

  /** Runs as many waiting loads as this tick's budget allows. */
  public void pulse() {
    credit = Math.min(credit + NANOS_PER_TICK, NANOS_PER_TICK);
    for (int run = 0; run < MOST_PER_TICK && credit > 0 && !waiting.isEmpty(); run++) {
      long start = nanoTime.getAsLong();
      Guard.run("Loading a chunk", waiting.removeFirst());
      credit = Math.max(credit - (nanoTime.getAsLong() - start), DEEPEST_DEBT);
    }
  }
}
