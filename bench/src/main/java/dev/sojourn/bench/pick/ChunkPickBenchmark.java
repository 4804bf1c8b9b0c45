package dev.sojourn.bench.pick;

import static dev.sojourn.bench.measure.BenchmarkTarget.atMost;

import com.sun.management.ThreadMXBean;
import dev.sojourn.bench.measure.Benchmark;
import dev.sojourn.bench.measure.BenchmarkContext;
import dev.sojourn.bench.measure.BenchmarkReport;
import dev.sojourn.bench.measure.InterleavedTimer;
import dev.sojourn.bench.measure.InterleavedTimer.TimedWorkload;
import dev.sojourn.bench.measure.InterleavedTimer.Workload;
import dev.sojourn.rtp.selection.TiledChunkSet;
import dev.sojourn.rtp.selection.WeightedChunkPool;
import dev.sojourn.rtp.shape.PlacedDistribution;
import dev.sojourn.rtp.shape.PlacedShape;
import dev.sojourn.rtp.shape.RadialDistribution;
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
public final class ChunkPickBenchmark implements Benchmark {
  private static final int RADIUS = 32_000;
  private static final int PICKS = 100_000;
  private static final List<Integer> BAD_PERCENTS = List.of(10, 50, 90, 99);

  private record Level(int badPercent, TimedWorkload pick, TimedWorkload mark) {}

  @Override
  public void run(BenchmarkContext bench, BenchmarkReport report) throws Exception {
    bench.progress("Timing picks and marks");
    ScatteredBadChunks halfBad = new ScatteredBadChunks(RADIUS, 0.5);
    asLandGoesBad(report);
    asLandGrows(report, RADIUS, 50);
    asLandGrows(report, PlacedShape.MAX_RADIUS, 0);
    distributions(report, halfBad);
    bench.progress("Weighing learned land");
    memoryUse(report, halfBad);
    bench.progress("Surveying the largest region that there can be");
    asLandGrows(report, PlacedShape.MAX_RADIUS, 50);
  }

  private static void asLandGoesBad(BenchmarkReport report) throws Exception {
    InterleavedTimer timer = new InterleavedTimer();
    List<Level> levels = new ArrayList<>();
    for (int percent : BAD_PERCENTS) {
      ScatteredBadChunks land = new ScatteredBadChunks(RADIUS, percent / 100.0);
      TimedWorkload pick = timer.register(PICKS, picks(land.pool()));
      TimedWorkload mark =
          timer.register(MarkBadChunksWorkload.MARKS, new MarkBadChunksWorkload(land));
      levels.add(new Level(percent, pick, mark));
    }
    timer.run(Duration.ofSeconds(5));
    List<Level> byTime =
        levels.stream().sorted(Comparator.comparingDouble(level -> level.pick.nanos())).toList();
    report.ratio(
        "Pick, 10%% to 99%% bad: slowest (%d%%) / fastest (%d%%)"
            .formatted(byTime.getLast().badPercent, byTime.getFirst().badPercent),
        byTime.getLast().pick.nanos(),
        byTime.getFirst().pick.nanos(),
        "ns",
        atMost(1.5));
    for (Level level : levels) {
      String measure = "New mark / pick, " + level.badPercent + "% bad";
      report.ratio(measure, level.mark.nanos(), level.pick.nanos(), "ns", atMost(2));
    }
  }

  private static void asLandGrows(BenchmarkReport report, int radius, int badPercent)
      throws Exception {
    InterleavedTimer timer = new InterleavedTimer();
    TimedWorkload small =
        timer.register(
            PICKS, picks(new ScatteredBadChunks(radius / 10, badPercent / 100.0).pool()));
    TimedWorkload large =
        timer.register(PICKS, picks(new ScatteredBadChunks(radius, badPercent / 100.0).pool()));
    timer.run(Duration.ofSeconds(3));
    String measure = "Pick, %d%% bad: radius %,d / %,d".formatted(badPercent, radius, radius / 10);
    report.ratio(measure, large.nanos(), small.nanos(), "ns", atMost(3));
  }

  private static void distributions(BenchmarkReport report, ScatteredBadChunks land)
      throws Exception {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    for (RadialDistribution distribution : RadialDistribution.values()) {
      Workload workload = picks(land.pool(distribution));
      double nanos = InterleavedTimer.timeAlone(PICKS, workload, Duration.ofSeconds(1)).nanos();
      long before = threads.getCurrentThreadAllocatedBytes();
      workload.run();
      long allocated = threads.getCurrentThreadAllocatedBytes() - before;
      String measure =
          "Allocated by %,d picks, %s (%.0f ns each)".formatted(PICKS, distribution, nanos);
      report.figure(measure, (double) allocated, "bytes", atMost(0));
    }
  }

  private static void memoryUse(BenchmarkReport report, ScatteredBadChunks land) {
    double chunks = (double) land.chunks();
    double inHeap = heapOf(() -> new ScatteredBadChunks(RADIUS, 0.5).pool());
    report.figure("A surveyed chunk, in the heap", 8 * inHeap / chunks, "bits", atMost(1.25));
    report.figure(
        "A surveyed chunk, as stored", 8 * land.storedBytes() / chunks, "bits", atMost(1.25));
    double unsurveyed =
        heapOf(() -> {
          TiledChunkSet shape = ScatteredBadChunks.circle(PlacedShape.MAX_RADIUS);
          return List.of(shape, new WeightedChunkPool(shape, PlacedDistribution.FLAT));
        });
    report.figure("An unsurveyed radius of 250,000", unsurveyed / 1e6, "MB", atMost(32));
  }

  private static Workload picks(WeightedChunkPool pool) {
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
