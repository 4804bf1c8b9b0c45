package dev.sojourn.rtp.spot;

/** The result of checking a chunk or a spot. */
public sealed interface SpotCheckResult permits SpotCheckResult.Accepted, SpotRejection {
  record Accepted(LandingSpot spot) implements SpotCheckResult {}
}
