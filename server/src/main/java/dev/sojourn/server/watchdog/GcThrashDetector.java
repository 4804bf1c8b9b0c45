package dev.sojourn.server.watchdog;

/**
 * Finds a heap that is so nearly full that the collector leaves no time for anything else. The JVM
 * can go on like that for minutes before it throws an {@link OutOfMemoryError}. One thread.
 */
final class GcThrashDetector {
  private static final double MAX_PAUSED_SHARE = 0.8;
  private static final int CHECKS_TO_CONFIRM = 10;

  private long lastMillis;
  private long lastPausedMillis;
  private int checksInARow;

  /**
   * @param millis how long the process has run
   * @param pausedMillis for how much of that the collector has paused it
   */
  boolean checkIsThrashing(long millis, long pausedMillis, boolean heapIsFull) {
    boolean starved = pausedMillis - lastPausedMillis > MAX_PAUSED_SHARE * (millis - lastMillis);
    lastMillis = millis;
    lastPausedMillis = pausedMillis;
    checksInARow = starved && heapIsFull ? checksInARow + 1 : 0;
    return checksInARow >= CHECKS_TO_CONFIRM;
  }
}
