package dev.sojourn.rtp.queue;

import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.rtp.spot.LandingSpot;

/** A hot spot, with the tickets on its arrival chunks. Any thread may close it. */
public record SpotReservation(ColdSpotQueue.Entry entry, ResourceHandle tickets)
    implements ResourceHandle {

  public LandingSpot spot() {
    return entry.spot();
  }

  @Override
  public void close() {
    tickets.close();
  }
}
