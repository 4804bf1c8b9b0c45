package dev.sojourn.dungeons.state;

import dev.sojourn.platform.Scheduler;
import java.time.Duration;

/** A stretch of game time, in ticks. */
public record RunCountdown(long from, long until) {
  public RunCountdown {
    if (until <= from) {
      throw new IllegalArgumentException("A countdown from " + from + " until " + until);
    }
  }

  public boolean isOver(long now) {
    return now >= until;
  }

  /** Rounded up, so that it reads zero only once it is over. */
  public Duration left(long now) {
    return Duration.ofSeconds(Math.ceilDiv(Math.max(0, until - now), Scheduler.TICKS_PER_SECOND));
  }

  /** From 1 down to 0. */
  public float shareLeft(long now) {
    return Math.clamp((float) (until - now) / (until - from), 0f, 1f);
  }
}
