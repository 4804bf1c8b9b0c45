package dev.sojourn.server.monitoring;

import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.Scheduler;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;

/**
 * Checks that the server is ticking and that its database takes writes. Any thread; it never waits
 * for the tick.
 */
final class ServerHealthCheck implements ResourceHandle {
  static final Duration STALL = Duration.ofSeconds(10);

  private final BooleanSupplier storeAccepts;
  private final LongSupplier nanoTime;
  private final ResourceHandle heartbeat;
  private volatile long lastTick;

  ServerHealthCheck(Scheduler scheduler, BooleanSupplier storeAccepts, LongSupplier nanoTime) {
    this.storeAccepts = storeAccepts;
    this.nanoTime = nanoTime;
    lastTick = nanoTime.getAsLong();
    heartbeat = scheduler.every(1, () -> lastTick = nanoTime.getAsLong());
  }

  boolean storeAccepts() {
    return storeAccepts.getAsBoolean();
  }

  Duration sinceLastTick() {
    long last = lastTick;
    return Duration.ofNanos(nanoTime.getAsLong() - last);
  }

  /** A line for each thing that is wrong. */
  List<String> faults() {
    List<String> faults = new ArrayList<>();
    if (!storeAccepts()) {
      faults.add("store: the database is not taking writes");
    }
    Duration silence = sinceLastTick();
    if (silence.compareTo(STALL) >= 0) {
      faults.add("tick: none for " + silence.toSeconds() + " s");
    }
    return faults;
  }

  @Override
  public void close() {
    heartbeat.close();
  }
}
