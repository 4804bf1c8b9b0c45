package dev.sojourn.bench.rtp;

import dev.sojourn.bench.measure.SortedMeasurements;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/**
 * Records what happens on the server, the same way for {@code /rtp} and the baseline. Safe on any
 * thread.
 */
final class RtpBenchMeter {
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  /**
   * One round's figures.
   *
   * @param millisToMove from each command that was answered to its move
   * @param backgroundMillis of each tick, in CPU time
   */
  record Reading(
      int commands,
      int movedInTheirTick,
      SortedMeasurements millisToMove,
      int waterChunksJudged,
      SortedMeasurements backgroundMillis,
      SortedMeasurements tickMillis) {}

  private record PendingCommand(long tick, long nanos) {}

  private final Map<UUID, PendingCommand> waiting = new HashMap<>();
  private final List<Double> millisToMove = new ArrayList<>();
  private final List<Double> backgroundMillis = new ArrayList<>();
  private final List<Double> tickMillis = new ArrayList<>();
  private long tick;
  private long backgroundNanos;
  private int commands;
  private int movedInTheirTick;
  private int waterChunksJudged;

  synchronized void asked(UUID player) {
    commands++;
    waiting.put(player, new PendingCommand(tick, System.nanoTime()));
  }

  synchronized void moved(UUID player) {
    PendingCommand pendingCommand = waiting.remove(player);
    if (pendingCommand != null) {
      millisToMove.add((System.nanoTime() - pendingCommand.nanos()) / 1e6);
      movedInTheirTick += pendingCommand.tick() == tick ? 1 : 0;
    }
  }

  synchronized void judgedWater() {
    waterChunksJudged++;
  }

  /** Runs and times tick-thread work that no command is waiting on. */
  void inBackground(Runnable work) {
    long start = THREADS.getCurrentThreadCpuTime();
    work.run();
    long spent = THREADS.getCurrentThreadCpuTime() - start;
    synchronized (this) {
      backgroundNanos += spent;
    }
  }

  synchronized void tickEnded(double millis) {
    tick++;
    tickMillis.add(millis);
    backgroundMillis.add(backgroundNanos / 1e6);
    backgroundNanos = 0;
  }

  /** Returns everything recorded since the last reading, and resets it. */
  synchronized Reading take() {
    Reading reading =
        new Reading(
            commands,
            movedInTheirTick,
            new SortedMeasurements(millisToMove),
            waterChunksJudged,
            new SortedMeasurements(backgroundMillis),
            new SortedMeasurements(tickMillis));
    commands = 0;
    movedInTheirTick = 0;
    waterChunksJudged = 0;
    List.of(millisToMove, backgroundMillis, tickMillis).forEach(List::clear);
    return reading;
  }
}
