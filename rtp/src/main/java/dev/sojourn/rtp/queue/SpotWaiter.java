package dev.sojourn.rtp.queue;

/**
 * A request that is queued for a spot. One of its methods is called, once, on the global thread.
 */
public interface SpotWaiter {
  /** The waiter must close the reservation, even if it has just left the queue. */
  void serve(SpotReservation reservation);

  void refuse(SpotShortage why);
}
