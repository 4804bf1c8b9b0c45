package dev.sojourn.bench.scan;

import static dev.sojourn.bench.measure.BenchmarkTarget.atLeast;
import static dev.sojourn.bench.measure.BenchmarkTarget.atMost;

import dev.sojourn.bench.measure.BenchmarkContext;
import dev.sojourn.bench.measure.BenchmarkReport;
import dev.sojourn.bench.measure.InterleavedTimer;
import dev.sojourn.bench.measure.InterleavedTimer.TimedWorkload;
import dev.sojourn.bench.measure.InterleavedTimer.Workload;
import dev.sojourn.formats.anvil.InflaterKind;
import dev.sojourn.formats.anvil.RegionFolder;
import dev.sojourn.formats.block.WorldEnvironment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import net.minestom.server.ServerProcess;

/**
 * Measures the time to read one finished chunk on one thread, for the scan and for other readers.
 */
final class ScanSpeedBenchmark {
  private static final String UNIT = "us";

  /** The scan and another reader on the same chunks. */
  private record Pair(ChunkSample sample, TimedWorkload scan, TimedWorkload other) {}

  private final BenchmarkContext bench;
  private final List<ChunkSample> samples;

  ScanSpeedBenchmark(BenchmarkContext bench, List<ChunkSample> samples) {
    this.bench = bench;
    this.samples = samples;
  }

  void againstLibdeflate(BenchmarkReport report) throws Exception {
    bench.progress("Timing the scan against bare libdeflate");
    InterleavedTimer timer = new InterleavedTimer();
    List<Pair> pairs = new ArrayList<>();
    for (ChunkSample sample : samples) {
      pairs.add(register(timer, sample, ChunkReadWorkloads.libdeflate(sample)));
    }
    timer.run(Duration.ofSeconds(15));
    String measure = "Scan of a chunk / bare libdeflate";
    report.ratio(measure, mean(pairs, Pair::scan), mean(pairs, Pair::other), UNIT, atMost(1.4));
    for (WorldEnvironment environment : WorldEnvironment.values()) {
      List<Pair> some =
          pairs.stream().filter(it -> it.sample.environment() == environment).toList();
      if (!some.isEmpty()) {
        String part = "  of which %,d in %s".formatted(chunks(some), environment.id());
        report.ratio(part, mean(some, Pair::scan), mean(some, Pair::other), UNIT);
      }
    }
  }

  void againstMinestom(BenchmarkReport report) throws Exception {
    bench.progress("Timing the scan against Minestom's AnvilLoader");
    ServerProcess minestom = AnvilLoaderBaseline.prepare();
    InterleavedTimer timer = new InterleavedTimer();
    List<Pair> pairs = new ArrayList<>();
    for (ChunkSample sample : samples) {
      AnvilLoaderBaseline reader = new AnvilLoaderBaseline(minestom, sample, newFolder());
      if (!reader.loadable.chunks().isEmpty()) {
        pairs.add(register(timer, reader.loadable, reader.workload()));
      }
    }
    timer.run(Duration.ofSeconds(15));
    String measure = "Scan / AnvilLoader, on the %,d that it loads".formatted(chunks(pairs));
    report.gain(measure, mean(pairs, Pair::scan), mean(pairs, Pair::other), UNIT, atLeast(7));
  }

  void otherReaders(BenchmarkReport report) throws Exception {
    bench.progress("Timing the JDK's inflater and adventure-nbt");
    InterleavedTimer timer = new InterleavedTimer();
    List<Pair> jdk = new ArrayList<>();
    List<Pair> adventure = new ArrayList<>();
    for (ChunkSample sample : samples) {
      RegionFolder copy = sample.writeTo(newFolder());
      int chunks = sample.chunks().size();
      jdk.add(register(timer, sample, ChunkReadWorkloads.scan(copy, chunks, InflaterKind.JDK)));
      adventure.add(register(timer, sample, ChunkReadWorkloads.adventure(sample)));
    }
    timer.run(Duration.ofSeconds(10));
    report.ratio(
        "Scan with the JDK's inflater / scan", mean(jdk, Pair::other), mean(jdk, Pair::scan), UNIT);
    report.ratio(
        "adventure-nbt's tree alone / scan",
        mean(adventure, Pair::other),
        mean(adventure, Pair::scan),
        UNIT);
  }

  private Pair register(InterleavedTimer timer, ChunkSample sample, Workload other)
      throws IOException {
    int chunks = sample.chunks().size();
    Workload scan =
        ChunkReadWorkloads.scan(sample.writeTo(newFolder()), chunks, InflaterKind.LIBDEFLATE);
    return new Pair(sample, timer.register(chunks, scan), timer.register(chunks, other));
  }

  private Path newFolder() throws IOException {
    return Files.createTempDirectory(bench.scratch(), "copy");
  }

  /** Over all chunks, in microseconds. */
  private static double mean(List<Pair> pairs, Function<Pair, TimedWorkload> side) {
    return pairs.stream()
            .mapToDouble(pair -> side.apply(pair).micros() * pair.sample.chunks().size())
            .sum()
        / chunks(pairs);
  }

  private static int chunks(List<Pair> pairs) {
    return pairs.stream().mapToInt(pair -> pair.sample.chunks().size()).sum();
  }
}
