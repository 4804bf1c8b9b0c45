package dev.sojourn.rtp.queue;

import dev.sojourn.rtp.spot.SpotRejection;
import java.util.EnumMap;
import java.util.Map;

/** Counts a region's rejections since the start, by reason. Any thread. */
final class RejectionCounts {
  private final Map<SpotRejection, Long> counts = new EnumMap<>(SpotRejection.class);

  synchronized void count(SpotRejection why) {
    counts.merge(why, 1L, Long::sum);
  }

  synchronized Map<SpotRejection, Long> snapshot() {
    return new EnumMap<>(counts);
  }
}
