package dev.sojourn.server.watchdog;

import java.util.concurrent.atomic.AtomicInteger;

/**
 * Tells a tick that is stuck from a process that is paused. It counts its own checks and not the
 * clock, so that a suspended machine or a long collection costs one check however long it lasts.
 */
final class TickStallDetector {
  private final int maxMissedChecks;
  private final AtomicInteger checksSinceTick = new AtomicInteger();

  /** The argument is how many checks in a row must find no tick. */
  TickStallDetector(int maxMissedChecks) {
    this.maxMissedChecks = maxMissedChecks;
  }

  void ticked() {
    checksSinceTick.set(0);
  }

  boolean checkIsStalled() {
    return checksSinceTick.incrementAndGet() >= maxMissedChecks;
  }
}
