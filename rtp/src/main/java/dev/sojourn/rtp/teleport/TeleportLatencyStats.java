package dev.sojourn.rtp.teleport;

import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.HdrHistogram.Histogram;

/** How long a region's teleports took, from the end of the warm-up to the move. Any thread. */
public final class TeleportLatencyStats {
  /** The times are in milliseconds. */
  public record Summary(long teleports, double median, double p99, double worst) {}

  private final LongSupplier nanoTime;
  private final Histogram micros = new Histogram(2);

  public TeleportLatencyStats(LongSupplier nanoTime) {
    this.nanoTime = nanoTime;
  }

  public synchronized Summary summary() {
    return new Summary(micros.getTotalCount(), millisAt(50), millisAt(99), millisAt(100));
  }

  long now() {
    return nanoTime.getAsLong();
  }

  synchronized void recordSince(long start) {
    micros.recordValue(TimeUnit.NANOSECONDS.toMicros(Math.max(0, now() - start)));
  }

  private double millisAt(double percentile) {
    return micros.getValueAtPercentile(percentile) / 1000.0;
  }
}
