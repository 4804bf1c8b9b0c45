package dev.sojourn.bench.scan;

import dev.sojourn.bench.measure.BenchmarkContext;
import dev.sojourn.bench.measure.BenchmarkReport;
import dev.sojourn.bench.measure.BenchmarkTarget;
import dev.sojourn.bench.measure.InterleavedTimer;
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
  private record Pair(
      ChunkSample sample,
      InterleavedTimer.TimedWorkload scan,
      InterleavedTimer.TimedWorkload other) {}

  private final BenchmarkContext bench;
  private final List<ChunkSample> samples;

  ScanSpeedBenchmark(BenchmarkContext bench, List<ChunkSample> samples) {
    this.bench = bench;
    this.samples = samples;
  }

  void againstLibdeflate(BenchmarkReport card) throws Exception {
    bench.progress("Timing the scan against bare libdeflate");
    InterleavedTimer interleavedTimer = new InterleavedTimer();
    List<Pair> pairs = new ArrayList<>();
    for (ChunkSample sample : samples) {
      pairs.add(enter(interleavedTimer, sample, ChunkReadWorkloads.libdeflate(sample)));
    }
    interleavedTimer.run(Duration.ofSeconds(15));
    String measure = "Scan of a chunk / bare libdeflate";
    card.ratio(
        measure,
        mean(pairs, Pair::scan),
        mean(pairs, Pair::other),
        UNIT,
        BenchmarkTarget.atMost(1.4));
    for (WorldEnvironment environment : WorldEnvironment.values()) {
      List<Pair> some =
          pairs.stream().filter(it -> it.sample.environment() == environment).toList();
      if (!some.isEmpty()) {
        String part = "  of which %,d in %s".formatted(chunks(some), environment.id());
        card.ratio(part, mean(some, Pair::scan), mean(some, Pair::other), UNIT);
      }
    }
  }

  void againstMinestom(BenchmarkReport card) throws Exception {
    bench.progress("Timing the scan against Minestom's AnvilLoader");
    ServerProcess minestom = AnvilLoaderBaseline.prepare();
    InterleavedTimer interleavedTimer = new InterleavedTimer();
    List<Pair> pairs = new ArrayList<>();
    for (ChunkSample sample : samples) {
      AnvilLoaderBaseline reader = new AnvilLoaderBaseline(minestom, sample, newFolder());
      if (!reader.loadable.chunks().isEmpty()) {
        pairs.add(enter(interleavedTimer, reader.loadable, reader.workload()));
      }
    }
    interleavedTimer.run(Duration.ofSeconds(15));
    String measure = "Scan / AnvilLoader, on the %,d that it loads".formatted(chunks(pairs));
    card.gain(
        measure,
        mean(pairs, Pair::scan),
        mean(pairs, Pair::other),
        UNIT,
        BenchmarkTarget.atLeast(7));
  }

  void otherReaders(BenchmarkReport card) throws Exception {
    bench.progress("Timing the JDK's inflater and adventure-nbt");
    InterleavedTimer interleavedTimer = new InterleavedTimer();
    List<Pair> jdk = new ArrayList<>();
    List<Pair> adventure = new ArrayList<>();
    for (ChunkSample sample : samples) {
      RegionFolder copy = sample.writeTo(newFolder());
      jdk.add(
          enter(
              interleavedTimer,
              sample,
              ChunkReadWorkloads.scan(copy, sample.chunks().size(), InflaterKind.JDK)));
      adventure.add(enter(interleavedTimer, sample, ChunkReadWorkloads.adventure(sample)));
    }
    interleavedTimer.run(Duration.ofSeconds(10));
    card.ratio(
        "Scan with the JDK's inflater / scan", mean(jdk, Pair::other), mean(jdk, Pair::scan), UNIT);
    card.ratio(
        "adventure-nbt's tree alone / scan",
        mean(adventure, Pair::other),
        mean(adventure, Pair::scan),
        UNIT);
  }

  private Pair enter(
      InterleavedTimer interleavedTimer, ChunkSample sample, InterleavedTimer.Workload other)
      throws IOException {
    int chunks = sample.chunks().size();
    InterleavedTimer.Workload scan =
        ChunkReadWorkloads.scan(sample.writeTo(newFolder()), chunks, InflaterKind.LIBDEFLATE);
    return new Pair(
        sample, interleavedTimer.register(chunks, scan), interleavedTimer.register(chunks, other));
  }

  private Path newFolder() throws IOException {
    return Files.createTempDirectory(bench.scratch(), "copy");
  }

  /** Over all chunks, in microseconds. */
  private static double mean(
      List<Pair> pairs, Function<Pair, InterleavedTimer.TimedWorkload> runner) {
    return pairs.stream()
            .mapToDouble(pair -> runner.apply(pair).micros() * pair.sample.chunks().size())
            .sum()
        / chunks(pairs);
  }

  private static int chunks(List<Pair> pairs) {
    return pairs.stream().mapToInt(pair -> pair.sample.chunks().size()).sum();
  }
}
