package dev.sojourn.core.rtp.queue;

/** Someone in line for a spot. One method is called, once, on the global owner. */
public interface Waiter {
  /** The reservation is now the waiter's to close, even if they have just left the line. */
  void serve(Reservation reservation);

  void turnAway(Shortage why);
}
