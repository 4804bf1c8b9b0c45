package dev.sojourn.bench.pick;

import com.sun.management.ThreadMXBean;
import dev.sojourn.bench.measure.Benchmark;
import dev.sojourn.bench.measure.Race;
import dev.sojourn.bench.measure.Scorecard;
import dev.sojourn.bench.measure.Target;
import dev.sojourn.bench.measure.Workbench;
import dev.sojourn.core.rtp.select.Land;
import dev.sojourn.core.rtp.select.Pool;
import dev.sojourn.core.rtp.shape.Distribution;
import dev.sojourn.core.rtp.shape.Outline;
import dev.sojourn.core.rtp.shape.Spread;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/**
 * Measures the time to pick a chunk and to mark one bad as a region fills with bad chunks or grows,
 * and the memory used.
 */
public final class PickBenchmark implements Benchmark {
  private static final int RADIUS = 32_000;
  private static final int PICKS = 100_000;
  private static final List<Integer> BAD_PERCENTS = List.of(10, 50, 90, 99);

  private record Level(int badPercent, Race.Runner pick, Race.Runner mark) {}

  @Override
  public void run(Workbench bench, Scorecard card) throws Exception {
    bench.progress("Timing picks and marks");
    Ground halfBad = new Ground(RADIUS, 0.5);
    asLandGoesBad(card);
    asLandGrows(card, RADIUS, 50);
    asLandGrows(card, Outline.MAX_RADIUS, 0);
    distributions(card, halfBad);
    bench.progress("Weighing learned land");
    room(card, halfBad);
    bench.progress("Surveying the largest region that there can be");
    asLandGrows(card, Outline.MAX_RADIUS, 50);
  }

  private static void asLandGoesBad(Scorecard card) throws Exception {
    Race race = new Race();
    List<Level> levels = new ArrayList<>();
    for (int percent : BAD_PERCENTS) {
      Ground ground = new Ground(RADIUS, percent / 100.0);
      Race.Runner pick = race.enter(PICKS, picks(ground.pool()));
      levels.add(new Level(percent, pick, race.enter(Marking.MARKS, new Marking(ground))));
    }
    race.run(Duration.ofSeconds(5));
    List<Level> byTime =
        levels.stream().sorted(Comparator.comparingDouble(level -> level.pick.nanos())).toList();
    card.ratio(
        "Pick, 10%% to 99%% bad: slowest (%d%%) / fastest (%d%%)"
            .formatted(byTime.getLast().badPercent, byTime.getFirst().badPercent),
        byTime.getLast().pick.nanos(),
        byTime.getFirst().pick.nanos(),
        "ns",
        Target.atMost(1.5));
    for (Level level : levels) {
      String measure = "New mark / pick, " + level.badPercent + "% bad";
      card.ratio(measure, level.mark.nanos(), level.pick.nanos(), "ns", Target.atMost(2));
    }
  }

  private static void asLandGrows(Scorecard card, int radius, int badPercent) throws Exception {
    Race race = new Race();
    Race.Runner small =
        race.enter(PICKS, picks(new Ground(radius / 10, badPercent / 100.0).pool()));
    Race.Runner large = race.enter(PICKS, picks(new Ground(radius, badPercent / 100.0).pool()));
    race.run(Duration.ofSeconds(3));
    String measure = "Pick, %d%% bad: radius %,d / %,d".formatted(badPercent, radius, radius / 10);
    card.ratio(measure, large.nanos(), small.nanos(), "ns", Target.atMost(3));
  }

  private static void distributions(Scorecard card, Ground ground) throws Exception {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    for (Distribution distribution : Distribution.values()) {
      Race.Lap lap = picks(ground.pool(distribution));
      Race race = new Race();
      Race.Runner runner = race.enter(PICKS, lap);
      race.run(Duration.ofSeconds(1));
      long before = threads.getCurrentThreadAllocatedBytes();
      lap.run();
      long allocated = threads.getCurrentThreadAllocatedBytes() - before;
      String measure =
          "Allocated by %,d picks, %s (%.0f ns each)"
              .formatted(PICKS, distribution, runner.nanos());
      card.figure(measure, (double) allocated, "bytes", Target.atMost(0));
    }
  }

  private static void room(Scorecard card, Ground ground) {
    double chunks = (double) ground.chunks();
    double inHeap = heapOf(() -> new Ground(RADIUS, 0.5).pool());
    card.figure("A surveyed chunk, in the heap", 8 * inHeap / chunks, "bits", Target.atMost(1.25));
    card.figure(
        "A surveyed chunk, as stored",
        8 * ground.storedBytes() / chunks,
        "bits",
        Target.atMost(1.25));
    double unsurveyed =
        heapOf(() -> {
          Land land = Ground.circle(Outline.MAX_RADIUS);
          return List.of(land, new Pool(land, Spread.FLAT));
        });
    card.figure("An unsurveyed radius of 250,000", unsurveyed / 1e6, "MB", Target.atMost(32));
  }

  private static Race.Lap picks(Pool pool) {
    SplittableRandom random = new SplittableRandom(3);
    return () -> {
      long sum = 0;
      for (int pick = 0; pick < PICKS; pick++) {
        sum += pool.pick(random);
      }
      return sum;
    };
  }

  /** In bytes: how much more of the heap is live with the object than without. */
  private static double heapOf(Supplier<Object> maker) {
    long before = liveBytes();
    Object made = maker.get();
    try {
      return (double) (liveBytes() - before);
    } finally {
      Reference.reachabilityFence(made);
    }
  }

  private static long liveBytes() {
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }
}
