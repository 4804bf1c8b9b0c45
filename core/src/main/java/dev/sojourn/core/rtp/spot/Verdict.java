package dev.sojourn.core.rtp.spot;

/** The result of checking a chunk or a spot. */
public sealed interface Verdict permits Verdict.Good, Rejection {
  record Good(Spot spot) implements Verdict {}
}
