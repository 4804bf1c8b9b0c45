package dev.sojourn.store;

import java.time.Duration;

/**
 * The times that servers on one database agree on.
 *
 * @param renewInterval how often a server renews its leases
 * @param leaseDuration how long after a renewal no other server may take them
 * @param transferWait how long a login waits for a live server to let the player go
 */
record LeaseTiming(Duration renewInterval, Duration leaseDuration, Duration transferWait) {
  static final LeaseTiming STANDARD =
      new LeaseTiming(Duration.ofSeconds(1), Duration.ofSeconds(10), Duration.ofSeconds(5));

  /** A server that has not renewed for this long may be dead. */
  Duration suspectAfter() {
    return renewInterval.multipliedBy(3);
  }

  /**
   * For how long after a renewal a server still starts new actions. It is well short of the lease.
   */
  Duration trustedFor() {
    return leaseDuration.dividedBy(2);
  }

  /** How often a waiting login looks again. */
  Duration pollInterval() {
    return renewInterval.dividedBy(10);
  }
}
