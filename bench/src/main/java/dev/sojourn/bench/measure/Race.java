package dev.sojourn.bench.measure;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * Times pieces of work against each other. They take turns, so that whatever else the machine does
 * falls on all alike, and each is charged only its own thread's processor time.
 */
public final class Race {
  private static final int LEAST_ROUNDS = 6;

  /** One lap of work, a millisecond or more. What it gives keeps the compiler from dropping it. */
  @FunctionalInterface
  public interface Lap {
    long run() throws Exception;

    /** Comes before each lap, and is not timed. */
    default void prepare() {}
  }

  /** One of the pieces of work, which has a time once the race has run. */
  public static final class Runner {
    private final Lap lap;
    private final long operations;
    private final List<Long> lapNanos = new ArrayList<>();

    private Runner(Lap lap, long operations) {
      this.lap = lap;
      this.operations = operations;
    }

    /** The mean for one operation, over the race's second half; the first is a warm-up. */
    public double nanos() {
      List<Long> warm = lapNanos.subList(lapNanos.size() / 2, lapNanos.size());
      return warm.stream().mapToLong(Long::longValue).average().orElseThrow() / operations;
    }

    public double micros() {
      return nanos() / 1000;
    }
  }

  private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
  private final List<Runner> runners = new ArrayList<>();

  /** Enters work that does so many operations in a lap. */
  public Runner enter(long operations, Lap lap) {
    runners.add(new Runner(lap, operations));
    return runners.getLast();
  }

  /** Runs rounds of one lap each for about so long, and gives the sum of what the laps gave. */
  public long run(Duration time) throws Exception {
    long sum = 0;
    long end = System.nanoTime() + time.toNanos();
    for (int round = 0; round < LEAST_ROUNDS || System.nanoTime() - end < 0; round++) {
      for (Runner runner : runners) {
        runner.lap.prepare();
        long start = threads.getCurrentThreadCpuTime();
        sum += runner.lap.run();
        runner.lapNanos.add(threads.getCurrentThreadCpuTime() - start);
      }
    }
    return sum;
  }
}
