package dev.sojourn.core.platform.guest;

import dev.sojourn.core.platform.Guard;
import dev.sojourn.core.platform.Handle;
import java.util.LinkedHashSet;
import java.util.SequencedSet;
import java.util.function.LongSupplier;

/**
 * Spreads chunk loads over ticks, on a host that can only load by stopping its tick. A load cannot
 * be cut short, so one that overruns is paid for by ticks with none. The host's one tick thread.
 */
public final class PacedLoads {
  /** A fifth of a tick, on average. */
  private static final long NANOS_PER_TICK = 10_000_000;

  /** A load also leaves work for later ticks, which its own time does not show. */
  private static final int MOST_PER_TICK = 2;

  /** One load that stalls, such as for a long collection, costs two seconds at most. */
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

  /** Runs this tick's share. */
  public void pulse() {
    credit = Math.min(credit + NANOS_PER_TICK, NANOS_PER_TICK);
    for (int run = 0; run < MOST_PER_TICK && credit > 0 && !waiting.isEmpty(); run++) {
      long start = nanoTime.getAsLong();
      Guard.run("Loading a chunk", waiting.removeFirst());
      credit = Math.max(credit - (nanoTime.getAsLong() - start), DEEPEST_DEBT);
    }
  }
}
