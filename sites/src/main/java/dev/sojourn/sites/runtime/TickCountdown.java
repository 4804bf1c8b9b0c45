package dev.sojourn.sites.runtime;

/** Counts the ticks until a repeating action is due. */
public final class TickCountdown {
  private double left;

  TickCountdown(double left) {
    this.left = left;
  }

  /** Lets one tick pass at that pace, and says whether the time is up. */
  public boolean elapse(double pace) {
    left = Math.max(0, left - pace);
    return left == 0;
  }

  public void set(int ticks) {
    left = ticks;
  }

  double left() {
    return left;
  }
}
