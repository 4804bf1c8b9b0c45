package dev.sojourn.core.command;

import java.time.InstantSource;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.UUID;

/** Admits so many commands from a player in any one second, and remembers only that second. */
final class RateLimit {
  static final int PER_SECOND = 20;

  private record Use(UUID player, long millis) {}

  private final InstantSource clock;
  private final Queue<Use> recent = new ArrayDeque<>();
  private final Map<UUID, Integer> counts = new HashMap<>();

  RateLimit(InstantSource clock) {
    this.clock = clock;
  }

  synchronized boolean admit(UUID player) {
    long now = clock.millis();
    // By distance, so that a clock that is set back locks nobody out.
    while (!recent.isEmpty() && Math.abs(now - recent.element().millis()) >= 1000) {
      counts.computeIfPresent(
          recent.remove().player(), (id, count) -> count > 1 ? count - 1 : null);
    }
    if (counts.getOrDefault(player, 0) >= PER_SECOND) {
      return false;
    }
    recent.add(new Use(player, now));
    counts.merge(player, 1, Integer::sum);
    return true;
  }
}
