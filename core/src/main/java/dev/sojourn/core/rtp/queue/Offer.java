package dev.sojourn.core.rtp.queue;

import dev.sojourn.core.platform.Handle;

/** A region's answer to a request for a spot. */
public sealed interface Offer {
  /** The reservation is now the asker's to close. */
  record Ready(Reservation reservation) implements Offer {}

  /** The asker is in line, until they are served or close {@code place}. */
  record InLine(Handle place) implements Offer {}

  record Refused(Shortage why) implements Offer {}
}
