package dev.sojourn.rtp.queue;

import dev.sojourn.platform.ResourceHandle;

/** A region's answer to a request for a spot. */
public sealed interface SpotRequestResult {
  /** A spot is ready. The requester must close the reservation. */
  record Ready(SpotReservation reservation) implements SpotRequestResult {}

  /** The requester is queued until they are served or close {@code place}. */
  record Queued(ResourceHandle place) implements SpotRequestResult {}

  record Refused(SpotShortage why) implements SpotRequestResult {}
}
