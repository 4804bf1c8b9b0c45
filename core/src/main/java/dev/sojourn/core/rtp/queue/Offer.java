package dev.sojourn.core.rtp.queue;

import dev.sojourn.core.platform.Handle;

/** A region's answer to a request for a spot. */
public sealed interface Offer {
  /** A spot is ready. The requester must close the reservation. */
  record Ready(Reservation reservation) implements Offer {}

  /** The requester is queued until they are served or close {@code place}. */
  record InLine(Handle place) implements Offer {}

  record Refused(Shortage why) implements Offer {}
}
