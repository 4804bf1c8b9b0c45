package dev.sojourn.bench.crash;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sojourn.bench.measure.Benchmark;
import dev.sojourn.bench.measure.BenchmarkContext;
import dev.sojourn.bench.measure.BenchmarkReport;
import dev.sojourn.bench.measure.BenchmarkTarget;
import dev.sojourn.formats.document.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/**
 * {@code bench crash}: fails on any loss or duplicate, or if too few actions happened to reveal
 * one.
 */
public final class CrashBenchmark implements Benchmark {
  /** Every kind of action must happen at least once per this many kills. */
  private static final int KILLS_PER_ACTION = 10;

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
  public void run(BenchmarkContext bench, BenchmarkReport card)
      throws IOException, InterruptedException {
    Options options = parse(bench.arguments());
    bench.progress(
        "Killing the server %d times, with --seed %d".formatted(options.kills, options.seed));
    BenchmarkTarget enough = BenchmarkTarget.atLeast(Math.ceilDiv(options.kills, KILLS_PER_ACTION));
    for (String line : play(bench, options)) {
      String measure = line.substring(0, line.indexOf('\t'));
      int count = Integer.parseInt(line.substring(measure.length() + 1));
      switch (measure) {
        case "Kills" -> card.figure(measure, count, "", BenchmarkTarget.atLeast(options.kills));
        case "Kills during recovery" -> card.figure(measure, count, "");
        case "Losses and duplicates", "Other faults" ->
            card.figure(measure, count, "", BenchmarkTarget.atMost(0));
        default -> card.figure(measure, count, "", enough);
      }
    }
    card.note("Seed " + options.seed + ".");
  }

  private static Options parse(List<String> arguments) {
    try {
      Options options =
          CommandLine.populateCommand(new Options(), arguments.toArray(String[]::new));
      if (options.kills < 1) {
        throw new InputException("--kills must be at least 1.");
      }
      return options;
    } catch (CommandLine.ParameterException wrong) {
      throw new InputException(String.valueOf(wrong.getMessage()), wrong);
    }
  }

  private static List<String> play(BenchmarkContext bench, Options options)
      throws IOException, InterruptedException {
    Path scenarios = bench.checkout().resolve("e2e");
    if (Files.notExists(scenarios.resolve("node_modules"))) {
      throw new InputException("The clients need their packages: run npm ci in " + scenarios + ".");
    }
    ProcessBuilder clients =
        new ProcessBuilder("node", "bench/crash/main.js", "" + options.kills, "" + options.seed)
            .directory(scenarios.toFile())
            .redirectError(ProcessBuilder.Redirect.INHERIT);
    clients.environment().put("JAVA_HOME", System.getProperty("java.home"));
    Process node = clients.start();
    Runtime.getRuntime().addShutdownHook(new Thread(node::destroy));
    // Libraries print on standard output too.
    List<String> counts =
        node.inputReader(UTF_8).lines().filter(line -> line.matches(".+\t\\d+")).toList();
    if (node.waitFor() != 0 || counts.isEmpty()) {
      throw new InputException("The clients stopped before the end.");
    }
    return counts;
  }
}
