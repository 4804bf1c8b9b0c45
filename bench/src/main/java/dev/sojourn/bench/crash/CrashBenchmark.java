package dev.sojourn.bench.crash;

import static dev.sojourn.bench.measure.BenchmarkTarget.atLeast;
import static dev.sojourn.bench.measure.BenchmarkTarget.atMost;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sojourn.bench.measure.Benchmark;
import dev.sojourn.bench.measure.BenchmarkContext;
import dev.sojourn.bench.measure.BenchmarkReport;
import dev.sojourn.bench.measure.BenchmarkTarget;
import dev.sojourn.formats.document.InputException;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/**
 * {@code bench crash}: fails on any loss or duplicate, or if too few actions happened to reveal
 * one.
 */
public final class CrashBenchmark implements Benchmark {
  /** Every kind of action must happen at least once per this many kills. */
  private static final int KILLS_PER_ACTION = 10;

  @Command(name = "sojourn bench crash")
  private static final class Options {
    @Option(names = "--kills")
    int kills = 50;

    @Option(names = "--seed")
    long seed = ThreadLocalRandom.current().nextInt(1_000_000);
  }

  @Override
  public boolean failsOnMiss() {
    return true;
  }

  @Override
  public void run(BenchmarkContext bench, BenchmarkReport report)
      throws IOException, InterruptedException {
    Options options =
        bench.parse(new Options(), it -> it.kills >= 1, "--kills must be at least 1.");
    bench.progress(
        "Killing the server %d times, with --seed %d".formatted(options.kills, options.seed));
    BenchmarkTarget enough = atLeast(Math.ceilDiv(options.kills, KILLS_PER_ACTION));
    for (String line : play(bench, options)) {
      String measure = line.substring(0, line.indexOf('\t'));
      int count = Integer.parseInt(line.substring(measure.length() + 1));
      switch (measure) {
        case "Kills" -> report.figure(measure, count, "", atLeast(options.kills));
        case "Kills during recovery" -> report.figure(measure, count, "");
        case "Losses and duplicates", "Other faults" ->
            report.figure(measure, count, "", atMost(0));
        default -> report.figure(measure, count, "", enough);
      }
    }
    report.note("Seed " + options.seed + ".");
  }

  private static List<String> play(BenchmarkContext bench, Options options)
      throws IOException, InterruptedException {
    Process node = bench.startClients("crash/main.js", options.kills, options.seed);
    // Libraries print on standard output too.
    List<String> counts =
        node.inputReader(UTF_8).lines().filter(line -> line.matches(".+\t\\d+")).toList();
    if (node.waitFor() != 0 || counts.isEmpty()) {
      throw new InputException("The clients stopped before the end.");
    }
    return counts;
  }
}
