package dev.sojourn.bench.scan;

import dev.sojourn.formats.anvil.RegionFolder;
import dev.sojourn.formats.anvil.RegionPos;
import dev.sojourn.formats.anvil.SavedWorldBorder;
import dev.sojourn.formats.anvil.WorldFolder;
import dev.sojourn.server.scan.WorldScanSummary;
import dev.sojourn.server.scan.WorldScanner;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/**
 * Given a small world and a large one, prints the median seconds on the clock for three scans: the
 * small on one thread, the large on one, and the large on two. The JVM is warm, or its start would
 * make the small world look slow.
 */
final class WarmScanTimer {
  private static final int ROUNDS = 3;

  private WarmScanTimer() {}

  public static void main(String[] args) {
    RegionFolder small = WorldFolder.open(Path.of(args[0])).mainDimension();
    RegionFolder large = WorldFolder.open(Path.of(args[1])).mainDimension();
    time(large, 2);
    double[][] seconds = new double[3][ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
      seconds[0][round] = time(small, 1);
      seconds[1][round] = time(large, 1);
      seconds[2][round] = time(large, 2);
    }
    for (double[] rounds : seconds) {
      Arrays.sort(rounds);
      System.out.println(rounds[ROUNDS / 2]);
    }
  }

  private static double time(RegionFolder world, int threads) {
    WorldScanSummary summary = new WorldScanSummary();
    long start = System.nanoTime();
    new WorldScanner(world, SavedWorldBorder.WIDEST, List.of(summary)).run(threads);
    double seconds = (System.nanoTime() - start) / 1e9;
    if (summary.finished() != (long) world.regions().size() * RegionPos.CHUNKS) {
      throw new IllegalStateException("Only " + summary.finished() + " chunks were read");
    }
    return seconds;
  }
}
