package dev.sojourn.rtp.queue;

import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.rtp.spot.LandingSpot;

/** A hot spot, with the tickets on its arrival chunks. Any thread may close it. */
public final class SpotReservation implements ResourceHandle {
  private final ColdSpotQueue.Entry entry;
  private final ResourceHandle tickets;

  SpotReservation(ColdSpotQueue.Entry entry, ResourceHandle tickets) {
    this.entry = entry;
    this.tickets = tickets;
  }

  public LandingSpot spot() {
    return entry.spot();
  }

  ColdSpotQueue.Entry entry() {
    return entry;
  }

  @Override
  public void close() {
    tickets.close();
  }
}
