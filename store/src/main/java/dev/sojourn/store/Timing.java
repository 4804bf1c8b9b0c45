package dev.sojourn.store;

import java.time.Duration;

/**
 * The times that servers on one database agree on.
 *
 * @param beat how often a server renews its leases
 * @param term how long after a renewal no other server may take them
 * @param hop how long a login waits for a live server to let the player go
 */
record Timing(Duration beat, Duration term, Duration hop) {
  static final Timing STANDARD =
      new Timing(Duration.ofSeconds(1), Duration.ofSeconds(10), Duration.ofSeconds(5));

  /** A server that has not renewed for this long may be dead. */
  Duration silence() {
    return beat.multipliedBy(3);
  }

  /**
   * For how long after a renewal a server still starts new actions. It is well short of the lease.
   */
  Duration trust() {
    return term.dividedBy(2);
  }

  /** How often a waiting login looks again. */
  Duration poll() {
    return beat.dividedBy(10);
  }
}
