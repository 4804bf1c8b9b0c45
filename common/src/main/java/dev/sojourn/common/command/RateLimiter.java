package dev.sojourn.common.command;

import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;

/**
 * Allows each user a fixed number of uses in a sliding time window. It keeps only the uses in the
 * current window. Any thread.
 *
 * @param <K> the key that identifies a user
 */
public final class RateLimiter<K> {
  private record Use<K>(K user, long millis) {}

  private final int limit;
  private final long periodMillis;
  private final InstantSource clock;
  private final Queue<Use<K>> recent = new ArrayDeque<>();
  private final Map<K, Integer> counts = new HashMap<>();

  public RateLimiter(int limit, Duration period, InstantSource clock) {
    this.limit = limit;
    this.periodMillis = period.toMillis();
    this.clock = clock;
  }

  /** Records a use and returns true if it is within the limit. A refused use does not count. */
  public synchronized boolean tryAcquire(K user) {
    long now = clock.millis();
    // Compares the absolute difference, so that a clock that is set back locks nobody out.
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
