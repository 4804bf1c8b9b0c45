package dev.sojourn.core.dungeon.session;

import java.util.Optional;

/**
 * When things happen to a run, in game ticks.
 *
 * @param attendedAt when a member was last known to be online
 */
public record Timeline(
    long startedAt, long attendedAt, Optional<Countdown> deadline, Optional<Countdown> extraction) {

  public static Timeline starting(long now, Optional<Integer> limit) {
    return new Timeline(now, now, limit.map(t -> new Countdown(now, now + t)), Optional.empty());
  }

  public Timeline attended(long now) {
    return new Timeline(startedAt, now, deadline, extraction);
  }

  /** Starts the extraction, unless it is under way. */
  public Timeline extracting(long now, int ticks) {
    Countdown countdown = extraction.orElseGet(() -> new Countdown(now, now + ticks));
    return new Timeline(startedAt, attendedAt, deadline, Optional.of(countdown));
  }
}
