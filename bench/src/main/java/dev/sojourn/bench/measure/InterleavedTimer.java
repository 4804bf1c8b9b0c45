package dev.sojourn.bench.measure;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * Times workloads against each other. They take turns, so that other activity on the machine
 * affects all alike, and each is charged only its own thread's processor time.
 */
public final class InterleavedTimer {
  private static final int MIN_ROUNDS = 6;

  /**
   * One round of work, lasting a millisecond or more. Its result keeps the compiler from optimising
   * it away.
   */
  @FunctionalInterface
  public interface Workload {
    long run() throws Exception;

    /** Runs before each round, and is not timed. */
    default void prepare() {}
  }

  /** A registered workload, whose time is known once the timer has run. */
  public static final class TimedWorkload {
    private final Workload workload;
    private final long operations;
    private final List<Long> roundNanos = new ArrayList<>();

    private TimedWorkload(Workload workload, long operations) {
      this.workload = workload;
      this.operations = operations;
    }

    /**
     * The mean time of one operation over the second half of the rounds; the first half is a
     * warm-up.
     */
    public double nanos() {
      List<Long> warm = roundNanos.subList(roundNanos.size() / 2, roundNanos.size());
      return warm.stream().mapToLong(Long::longValue).average().orElseThrow() / operations;
    }

    public double micros() {
      return nanos() / 1000;
    }
  }

  private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
  private final List<TimedWorkload> workloads = new ArrayList<>();

  /** Times one workload alone, for about this long. */
  public static TimedWorkload timeAlone(long operations, Workload workload, Duration time)
      throws Exception {
    InterleavedTimer timer = new InterleavedTimer();
    TimedWorkload timed = timer.register(operations, workload);
    timer.run(time);
    return timed;
  }

  /** Registers a workload that does {@code operations} operations in each round. */
  public TimedWorkload register(long operations, Workload workload) {
    workloads.add(new TimedWorkload(workload, operations));
    return workloads.getLast();
  }

  /** Runs the workloads in turn for about this long, and returns the sum of their results. */
  public long run(Duration time) throws Exception {
    long sum = 0;
    long end = System.nanoTime() + time.toNanos();
    for (int round = 0; round < MIN_ROUNDS || System.nanoTime() - end < 0; round++) {
      for (TimedWorkload timed : workloads) {
        timed.workload.prepare();
        long start = threads.getCurrentThreadCpuTime();
        sum += timed.workload.run();
        timed.roundNanos.add(threads.getCurrentThreadCpuTime() - start);
      }
    }
    return sum;
  }
}
