package dev.sojourn.bench.pick;

import com.sun.management.ThreadMXBean;
import dev.sojourn.bench.measure.Benchmark;
import dev.sojourn.bench.measure.BenchmarkContext;
import dev.sojourn.bench.measure.BenchmarkReport;
import dev.sojourn.bench.measure.BenchmarkTarget;
import dev.sojourn.bench.measure.InterleavedTimer;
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

  private record Level(
      int badPercent, InterleavedTimer.TimedWorkload pick, InterleavedTimer.TimedWorkload mark) {}

  @Override
  public void run(BenchmarkContext bench, BenchmarkReport card) throws Exception {
    bench.progress("Timing picks and marks");
    ScatteredBadChunks halfBad = new ScatteredBadChunks(RADIUS, 0.5);
    asLandGoesBad(card);
    asLandGrows(card, RADIUS, 50);
    asLandGrows(card, PlacedShape.MAX_RADIUS, 0);
    distributions(card, halfBad);
    bench.progress("Weighing learned land");
    memoryUse(card, halfBad);
    bench.progress("Surveying the largest region that there can be");
    asLandGrows(card, PlacedShape.MAX_RADIUS, 50);
  }

  private static void asLandGoesBad(BenchmarkReport card) throws Exception {
    InterleavedTimer interleavedTimer = new InterleavedTimer();
    List<Level> levels = new ArrayList<>();
    for (int percent : BAD_PERCENTS) {
      ScatteredBadChunks scatteredBadChunks = new ScatteredBadChunks(RADIUS, percent / 100.0);
      InterleavedTimer.TimedWorkload pick =
          interleavedTimer.register(PICKS, picks(scatteredBadChunks.pool()));
      levels.add(
          new Level(
              percent,
              pick,
              interleavedTimer.register(
                  MarkBadChunksWorkload.MARKS, new MarkBadChunksWorkload(scatteredBadChunks))));
    }
    interleavedTimer.run(Duration.ofSeconds(5));
    List<Level> byTime =
        levels.stream().sorted(Comparator.comparingDouble(level -> level.pick.nanos())).toList();
    card.ratio(
        "Pick, 10%% to 99%% bad: slowest (%d%%) / fastest (%d%%)"
            .formatted(byTime.getLast().badPercent, byTime.getFirst().badPercent),
        byTime.getLast().pick.nanos(),
        byTime.getFirst().pick.nanos(),
        "ns",
        BenchmarkTarget.atMost(1.5));
    for (Level level : levels) {
      String measure = "New mark / pick, " + level.badPercent + "% bad";
      card.ratio(measure, level.mark.nanos(), level.pick.nanos(), "ns", BenchmarkTarget.atMost(2));
    }
  }

  private static void asLandGrows(BenchmarkReport card, int radius, int badPercent)
      throws Exception {
    InterleavedTimer interleavedTimer = new InterleavedTimer();
    InterleavedTimer.TimedWorkload small =
        interleavedTimer.register(
            PICKS, picks(new ScatteredBadChunks(radius / 10, badPercent / 100.0).pool()));
    InterleavedTimer.TimedWorkload large =
        interleavedTimer.register(
            PICKS, picks(new ScatteredBadChunks(radius, badPercent / 100.0).pool()));
    interleavedTimer.run(Duration.ofSeconds(3));
    String measure = "Pick, %d%% bad: radius %,d / %,d".formatted(badPercent, radius, radius / 10);
    card.ratio(measure, large.nanos(), small.nanos(), "ns", BenchmarkTarget.atMost(3));
  }

  private static void distributions(BenchmarkReport card, ScatteredBadChunks scatteredBadChunks)
      throws Exception {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    for (RadialDistribution distribution : RadialDistribution.values()) {
      InterleavedTimer.Workload workload = picks(scatteredBadChunks.pool(distribution));
      InterleavedTimer interleavedTimer = new InterleavedTimer();
      InterleavedTimer.TimedWorkload timedWorkload = interleavedTimer.register(PICKS, workload);
      interleavedTimer.run(Duration.ofSeconds(1));
      long before = threads.getCurrentThreadAllocatedBytes();
      workload.run();
      long allocated = threads.getCurrentThreadAllocatedBytes() - before;
      String measure =
          "Allocated by %,d picks, %s (%.0f ns each)"
              .formatted(PICKS, distribution, timedWorkload.nanos());
      card.figure(measure, (double) allocated, "bytes", BenchmarkTarget.atMost(0));
    }
  }

  private static void memoryUse(BenchmarkReport card, ScatteredBadChunks scatteredBadChunks) {
    double chunks = (double) scatteredBadChunks.chunks();
    double inHeap = heapOf(() -> new ScatteredBadChunks(RADIUS, 0.5).pool());
    card.figure(
        "A surveyed chunk, in the heap", 8 * inHeap / chunks, "bits", BenchmarkTarget.atMost(1.25));
    card.figure(
        "A surveyed chunk, as stored",
        8 * scatteredBadChunks.storedBytes() / chunks,
        "bits",
        BenchmarkTarget.atMost(1.25));
    double unsurveyed =
        heapOf(() -> {
          TiledChunkSet tiledChunkSet = ScatteredBadChunks.circle(PlacedShape.MAX_RADIUS);
          return List.of(
              tiledChunkSet, new WeightedChunkPool(tiledChunkSet, PlacedDistribution.FLAT));
        });
    card.figure(
        "An unsurveyed radius of 250,000", unsurveyed / 1e6, "MB", BenchmarkTarget.atMost(32));
  }

  private static InterleavedTimer.Workload picks(WeightedChunkPool pool) {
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
