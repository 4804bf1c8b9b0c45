package dev.sojourn.common.sim;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;

/** A wall clock that moves 50 ms with each tick, and otherwise only when told to. */
public final class SimClock implements InstantSource {
  private Instant now = Instant.parse("2030-01-01T00:00:00Z");

  @Override
  public Instant instant() {
    return now;
  }

  public void advance(Duration duration) {
    now = now.plus(duration);
  }
}
