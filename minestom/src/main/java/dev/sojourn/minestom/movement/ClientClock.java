package dev.sojourn.minestom.movement;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.IntConsumer;

/**
 * How far behind the server one client is, and how many moves it may send. A client answers pings
 * in order with everything else, so an answer proves that it has seen all that was sent before the
 * ping. Times are in nanoseconds.
 */
final class ClientClock {
  private static final long TICK = Duration.ofMillis(50).toNanos();
  private static final long PING_INTERVAL = Duration.ofMillis(500).toNanos();

  /** How far ahead of real time a client with no lag may get. It covers uneven frames. */
  private static final long HEAD_START = Duration.ofSeconds(1).toNanos();

  /** Minestom disconnects a client that is silent for longer. */
  private static final long LONGEST_LAG = Duration.ofSeconds(15).toNanos();

  /** A client's clock may run fast by one part in this many. */
  private static final int DRIFT = 100;

  /** Far from the small ids that a host's own pings are likely to have. */
  private static final int FIRST_PING_ID = 0x536A_0000;

  private record Ping(int id, long sentAt) {}

  private final IntConsumer sendPing;
  private final Deque<Ping> unanswered = new ArrayDeque<>();
  private int nextId = FIRST_PING_ID;
  private long now;
  private long pingedAt;
  private long seenUpTo;
  private long recentLag;
  private long credit = HEAD_START;

  ClientClock(long now, IntConsumer sendPing) {
    this.sendPing = sendPing;
    this.now = now;
    this.pingedAt = now;
    this.seenUpTo = now;
  }

  /** Gives credit for the time that has passed, and pings the client if that is due. */
  void advanceTo(long time) {
    long elapsed = time - now;
    now = time;
    seenUpTo = Math.max(seenUpTo, now - LONGEST_LAG);
    // Lag is remembered for as long as it lasted, which gives the client time to catch up.
    recentLag = Math.max(recentLag - elapsed, now - seenUpTo);
    credit = Math.min(credit + elapsed + elapsed / DRIFT, HEAD_START + recentLag);
    if (now - pingedAt >= PING_INTERVAL) {
      pingedAt = now;
      unanswered.removeIf(ping -> ping.sentAt() <= seenUpTo);
      unanswered.add(new Ping(nextId, now));
      sendPing.accept(nextId++);
    }
  }

  void onPong(int id) {
    for (Ping ping : unanswered) {
      if (ping.id() == id) {
        seenUpTo = Math.max(seenUpTo, ping.sentAt());
      }
    }
  }

  /** The client has seen all that was sent before this time. */
  long seenUpTo() {
    return seenUpTo;
  }

  /** Drops credit saved before a teleport, so that waiting in the hub buys no time in a run. */
  void dropSavedCredit() {
    credit = Math.min(credit, HEAD_START);
  }

  /** Takes one tick of credit. Returns false if there is none. */
  boolean spendTick() {
    if (credit < TICK) {
      return false;
    }
    credit -= TICK;
    return true;
  }
}
