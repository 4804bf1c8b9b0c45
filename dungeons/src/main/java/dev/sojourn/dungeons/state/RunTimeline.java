package dev.sojourn.dungeons.state;

import java.util.Optional;

/**
 * When things happen to a run, in game ticks.
 *
 * @param lastOnlineAt when a member was last known to be online
 */
public record RunTimeline(
    long startedAt,
    long lastOnlineAt,
    Optional<RunCountdown> deadline,
    Optional<RunCountdown> extraction) {

  public static RunTimeline starting(long now, Optional<Integer> limit) {
    return new RunTimeline(
        now, now, limit.map(t -> new RunCountdown(now, now + t)), Optional.empty());
  }

  public RunTimeline onlineAt(long now) {
    return new RunTimeline(startedAt, now, deadline, extraction);
  }

  /** Starts the extraction, unless it is under way. */
  public RunTimeline extracting(long now, int ticks) {
    RunCountdown countdown = extraction.orElseGet(() -> new RunCountdown(now, now + ticks));
    return new RunTimeline(startedAt, lastOnlineAt, deadline, Optional.of(countdown));
  }
}
