package dev.sojourn.core.rtp.spot;

/** What came of looking at a chunk or a spot. */
public sealed interface Verdict permits Verdict.Good, Rejection {
  record Good(Spot spot) implements Verdict {}
}
