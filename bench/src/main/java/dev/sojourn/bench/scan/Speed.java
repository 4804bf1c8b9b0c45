package dev.sojourn.bench.scan;

import dev.sojourn.bench.measure.Race;
import dev.sojourn.bench.measure.Scorecard;
import dev.sojourn.bench.measure.Target;
import dev.sojourn.bench.measure.Workbench;
import dev.sojourn.formats.anvil.Inflation;
import dev.sojourn.formats.anvil.RegionFolder;
import dev.sojourn.formats.block.Environment;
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
final class Speed {
  private static final String UNIT = "us";

  /** The scan and another reader on the same chunks. */
  private record Pair(Sample sample, Race.Runner scan, Race.Runner other) {}

  private final Workbench bench;
  private final List<Sample> samples;

  Speed(Workbench bench, List<Sample> samples) {
    this.bench = bench;
    this.samples = samples;
  }

  void againstLibdeflate(Scorecard card) throws Exception {
    bench.progress("Timing the scan against bare libdeflate");
    Race race = new Race();
    List<Pair> pairs = new ArrayList<>();
    for (Sample sample : samples) {
      pairs.add(enter(race, sample, Readers.libdeflate(sample)));
    }
    race.run(Duration.ofSeconds(15));
    String measure = "Scan of a chunk / bare libdeflate";
    card.ratio(
        measure, mean(pairs, Pair::scan), mean(pairs, Pair::other), UNIT, Target.atMost(1.4));
    for (Environment environment : Environment.values()) {
      List<Pair> some =
          pairs.stream().filter(it -> it.sample.environment() == environment).toList();
      if (!some.isEmpty()) {
        String part = "  of which %,d in %s".formatted(chunks(some), environment.id());
        card.ratio(part, mean(some, Pair::scan), mean(some, Pair::other), UNIT);
      }
    }
  }

  void againstMinestom(Scorecard card) throws Exception {
    bench.progress("Timing the scan against Minestom's AnvilLoader");
    ServerProcess minestom = MinestomReader.prepare();
    Race race = new Race();
    List<Pair> pairs = new ArrayList<>();
    for (Sample sample : samples) {
      MinestomReader reader = new MinestomReader(minestom, sample, newFolder());
      if (!reader.loadable.chunks().isEmpty()) {
        pairs.add(enter(race, reader.loadable, reader.lap()));
      }
    }
    race.run(Duration.ofSeconds(15));
    String measure = "Scan / AnvilLoader, on the %,d that it loads".formatted(chunks(pairs));
    card.gain(measure, mean(pairs, Pair::scan), mean(pairs, Pair::other), UNIT, Target.atLeast(7));
  }

  void otherReaders(Scorecard card) throws Exception {
    bench.progress("Timing the JDK's inflater and adventure-nbt");
    Race race = new Race();
    List<Pair> jdk = new ArrayList<>();
    List<Pair> adventure = new ArrayList<>();
    for (Sample sample : samples) {
      RegionFolder copy = sample.writeTo(newFolder());
      jdk.add(enter(race, sample, Readers.scan(copy, sample.chunks().size(), Inflation.JDK)));
      adventure.add(enter(race, sample, Readers.adventure(sample)));
    }
    race.run(Duration.ofSeconds(10));
    card.ratio(
        "Scan with the JDK's inflater / scan", mean(jdk, Pair::other), mean(jdk, Pair::scan), UNIT);
    card.ratio(
        "adventure-nbt's tree alone / scan",
        mean(adventure, Pair::other),
        mean(adventure, Pair::scan),
        UNIT);
  }

  private Pair enter(Race race, Sample sample, Race.Lap other) throws IOException {
    int chunks = sample.chunks().size();
    Race.Lap scan = Readers.scan(sample.writeTo(newFolder()), chunks, Inflation.LIBDEFLATE);
    return new Pair(sample, race.enter(chunks, scan), race.enter(chunks, other));
  }

  private Path newFolder() throws IOException {
    return Files.createTempDirectory(bench.scratch(), "copy");
  }

  /** Over all chunks, in microseconds. */
  private static double mean(List<Pair> pairs, Function<Pair, Race.Runner> runner) {
    return pairs.stream()
            .mapToDouble(pair -> runner.apply(pair).micros() * pair.sample.chunks().size())
            .sum()
        / chunks(pairs);
  }

  private static int chunks(List<Pair> pairs) {
    return pairs.stream().mapToInt(pair -> pair.sample.chunks().size()).sum();
  }
}
