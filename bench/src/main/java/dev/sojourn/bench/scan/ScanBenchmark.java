package dev.sojourn.bench.scan;

import dev.sojourn.bench.measure.Benchmark;
import dev.sojourn.bench.measure.Scorecard;
import dev.sojourn.bench.measure.Workbench;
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
  public void run(Workbench bench, Scorecard card) throws Exception {
    List<Sample> samples = samples(bench);
    Speed speed = new Speed(bench, samples);
    speed.againstLibdeflate(card);
    speed.againstMinestom(card);
    speed.otherReaders(card);
    new Scaling(bench, samples).measure(card);
  }

  private static List<Sample> samples(Workbench bench) throws IOException {
    List<Sample> samples = new ArrayList<>();
    for (Path world : worlds(bench)) {
      try {
        for (RegionFolder dimension : WorldFolder.open(world).dimensions().values()) {
          samples.add(Sample.of(dimension));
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

  private static List<Path> worlds(Workbench bench) throws IOException {
    Path shared = bench.sharedData().resolve("worlds");
    if (!bench.arguments().isEmpty() || !Files.isDirectory(shared)) {
      return bench.arguments().stream().map(Path::of).toList();
    }
    try (Stream<Path> worlds = Files.list(shared)) {
      return worlds.sorted().toList();
    }
  }
}
