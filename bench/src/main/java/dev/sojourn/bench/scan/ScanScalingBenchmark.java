package dev.sojourn.bench.scan;

import static dev.sojourn.bench.measure.BenchmarkTarget.atLeast;
import static dev.sojourn.bench.measure.BenchmarkTarget.atMost;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sojourn.bench.measure.BenchmarkContext;
import dev.sojourn.bench.measure.BenchmarkReport;
import dev.sojourn.formats.anvil.RegionPos;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.WorldEnvironment;
import dev.sojourn.server.cli.Main;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** How the scan's time changes with threads and with the world's size, in a 256 MB heap. */
final class ScanScalingBenchmark {
  private static final int SMALL_FILES = 10;
  private static final int LARGE_FILES = 100;

  private final BenchmarkContext bench;
  private final WorldEnvironment environment;
  private final List<RelocatableChunk> sources = new ArrayList<>();

  /** Uses the samples of the first one's dimension. */
  ScanScalingBenchmark(BenchmarkContext bench, List<ChunkSample> samples) throws IOException {
    this.bench = bench;
    this.environment = samples.getFirst().environment();
    bench.progress("Tiling real chunks into two large worlds");
    for (ChunkSample sample : samples) {
      for (ZlibChunkData chunk :
          sample.environment() == environment ? sample.chunks() : List.<ZlibChunkData>of()) {
        sources.add(new RelocatableChunk(chunk));
      }
    }
    // So that each world has the same mix of land.
    Collections.shuffle(sources, new Random(1));
  }

  void measure(BenchmarkReport report) throws IOException, InterruptedException {
    String small = tile("small", SMALL_FILES);
    String large = tile("large", LARGE_FILES);
    bench.progress("Scanning them in a 256 MB heap");
    List<Double> seconds =
        inSmallHeap(WarmScanTimer.class, small, large).lines().map(Double::valueOf).toList();
    String chunks = "%,d chunks".formatted(LARGE_FILES * RegionPos.CHUNKS);
    report.gain(chunks + ": two threads / one", seconds.get(2), seconds.get(1), "s", atLeast(1.7));
    report.ratio(chunks + " / a tenth of them", seconds.get(1), seconds.get(0), "s", atMost(11));

    String spots = bench.scratch().resolve("spots.csv").toString();
    String map = bench.scratch().resolve("map.png").toString();
    long start = System.nanoTime();
    inSmallHeap(Main.class, "scan", large, "--spots", spots, "--map", map);
    report.figure(
        chunks + ": whole command, with CSV and map", (System.nanoTime() - start) / 1e9, "s");
  }

  private String tile(String name, int files) throws IOException {
    Path world = bench.scratch().resolve(name);
    int next = 0;
    for (int file = 0; file < files; file++) {
      List<ZlibChunkData> chunks = new ArrayList<>();
      for (ChunkPos pos : new RegionPos(file % 10 - 5, file / 10 - 5).chunks()) {
        chunks.add(sources.get(next++ % sources.size()).at(pos));
      }
      new ChunkSample(environment, chunks).writeTo(world);
    }
    return world.toString();
  }

  /** Runs a program in a JVM of its own, and gives its standard output. */
  private static String inSmallHeap(Class<?> program, String... arguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-Xmx256m", "--enable-native-access=ALL-UNNAMED"));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), program.getName()));
    command.addAll(List.of(arguments));
    Process process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.waitFor() != 0) {
      throw new IOException(program.getSimpleName() + " failed in a 256 MB heap");
    }
    return output;
  }
}
