package dev.sojourn.core.command;

import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;

/**
 * Admits so many uses by each user in any one period, and remembers only that period. Any thread.
 *
 * @param <K> what tells users apart
 */
public final class RateLimit<K> {
  private record Use<K>(K user, long millis) {}

  private final int limit;
  private final long periodMillis;
  private final InstantSource clock;
  private final Queue<Use<K>> recent = new ArrayDeque<>();
  private final Map<K, Integer> counts = new HashMap<>();

  public RateLimit(int limit, Duration period, InstantSource clock) {
    this.limit = limit;
    this.periodMillis = period.toMillis();
    this.clock = clock;
  }

  /** A use that is refused does not count. */
  public synchronized boolean admit(K user) {
    long now = clock.millis();
    // By distance, so that a clock that is set back locks nobody out.
    while (!recent.isEmpty() && Math.abs(now - recent.element().millis()) >= periodMillis) {
      counts.computeIfPresent(recent.remove().user(), (id, count) -> count > 1 ? count - 1 : null);
    }
    if (counts.getOrDefault(user, 0) >= limit) {
      return false;
    }
    recent.add(new Use<>(user, now));
    counts.merge(user, 1, Integer::sum);
    return true;
  }
}
