package dev.sojourn.core.rtp.queue;

/**
 * A request that is queued for a spot. One of its methods is called, once, on the global thread.
 */
public interface Waiter {
  /** The waiter must close the reservation, even if it has just left the queue. */
  void serve(Reservation reservation);

  void turnAway(Shortage why);
}
