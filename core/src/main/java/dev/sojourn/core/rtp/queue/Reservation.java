package dev.sojourn.core.rtp.queue;

import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.rtp.spot.Spot;

/** A hot spot, with the tickets on its arrival chunks. Any thread may close it. */
public final class Reservation implements Handle {
  private final ColdQueue.Entry entry;
  private final Handle tickets;

  Reservation(ColdQueue.Entry entry, Handle tickets) {
    this.entry = entry;
    this.tickets = tickets;
  }

  public Spot spot() {
    return entry.spot();
  }

  ColdQueue.Entry entry() {
    return entry;
  }

  @Override
  public void close() {
    tickets.close();
  }
}
