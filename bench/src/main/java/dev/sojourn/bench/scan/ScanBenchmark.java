package dev.sojourn.bench.scan;

import dev.sojourn.bench.measure.Benchmark;
import dev.sojourn.bench.measure.BenchmarkContext;
import dev.sojourn.bench.measure.BenchmarkReport;
import dev.sojourn.formats.anvil.RegionFolder;
import dev.sojourn.formats.anvil.WorldFolder;
import dev.sojourn.formats.document.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The scan's speed and scaling, on copies of the worlds that are named, or of the shared ones. */
public final class ScanBenchmark implements Benchmark {
  @Override
  public void run(BenchmarkContext bench, BenchmarkReport report) throws Exception {
    List<ChunkSample> samples = samples(bench);
    ScanSpeedBenchmark speed = new ScanSpeedBenchmark(bench, samples);
    speed.againstLibdeflate(report);
    speed.againstMinestom(report);
    speed.otherReaders(report);
    new ScanScalingBenchmark(bench, samples).measure(report);
  }

  private static List<ChunkSample> samples(BenchmarkContext bench) throws IOException {
    List<ChunkSample> samples = new ArrayList<>();
    for (Path world : worlds(bench)) {
      try {
        for (RegionFolder dimension : WorldFolder.open(world).dimensions().values()) {
          samples.add(ChunkSample.of(dimension));
        }
      } catch (InputException unusable) {
        System.err.println("Left out: " + unusable.getMessage());
      }
    }
    samples.removeIf(sample -> sample.chunks().isEmpty());
    if (samples.isEmpty()) {
      throw new InputException(
          "This benchmark needs real chunks, compressed with zlib as the game does by default."
              + " Name a world, which is only read: sojourn bench scan FOLDER");
    }
    return samples;
  }

  private static List<Path> worlds(BenchmarkContext bench) throws IOException {
    Path shared = bench.sharedData().resolve("worlds");
    if (!bench.arguments().isEmpty() || !Files.isDirectory(shared)) {
      return bench.arguments().stream().map(Path::of).toList();
    }
    try (Stream<Path> worlds = Files.list(shared)) {
      return worlds.sorted().toList();
    }
  }
}
