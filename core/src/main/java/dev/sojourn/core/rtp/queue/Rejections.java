package dev.sojourn.core.rtp.queue;

import dev.sojourn.core.rtp.spot.Rejection;
import java.util.EnumMap;
import java.util.Map;

/** Counts a region's rejections since the start, by reason. Any thread. */
final class Rejections {
  private final Map<Rejection, Long> counts = new EnumMap<>(Rejection.class);

  synchronized void count(Rejection why) {
    counts.merge(why, 1L, Long::sum);
  }

  synchronized Map<Rejection, Long> snapshot() {
    return new EnumMap<>(counts);
  }
}
