package dev.sojourn.server.monitoring;

import dev.sojourn.platform.Scheduler;
import java.time.Duration;
import java.util.Arrays;

/** How long each tick of the last minute worked. On the tick. */
final class TickTimeHistory {
  /** In milliseconds. */
  record Summary(double median, double p95, double p99, double worst) {}

  private final long[] nanos = new long[60 * Scheduler.TICKS_PER_SECOND];
  private long ticks;

  void add(Duration tick) {
    nanos[(int) (ticks++ % nanos.length)] = tick.toNanos();
  }

  Summary summary() {
    long[] sorted = Arrays.copyOf(nanos, Math.clamp(ticks, 1, nanos.length));
    Arrays.sort(sorted);
    return new Summary(at(50, sorted), at(95, sorted), at(99, sorted), at(100, sorted));
  }

  private static double at(int percentile, long[] sorted) {
    return sorted[Math.ceilDiv(percentile * sorted.length, 100) - 1] / 1e6;
  }
}
