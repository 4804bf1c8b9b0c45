package dev.sojourn.bench.load;

import static dev.sojourn.bench.measure.BenchmarkTarget.atMost;

import dev.sojourn.bench.load.LoadBenchmarkOptions.Part;
import dev.sojourn.bench.measure.Benchmark;
import dev.sojourn.bench.measure.BenchmarkContext;
import dev.sojourn.bench.measure.BenchmarkReport;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * Measures whether a full server keeps up, how it compares with bare Minestom, and how many clients
 * overload it.
 */
public final class LoadBenchmark implements Benchmark {
  /** Time for the JIT compiler, and for the heap to reach its steady size under load. */
  private static final Duration WARM_UP = Duration.ofSeconds(30);

  private static final Duration SETTLING = Duration.ofSeconds(6);
  private static final Duration BARE = Duration.ofSeconds(30);
  private static final Duration STEP = Duration.ofSeconds(18);
  private static final int MAX_STEPS = 8;

  @Override
  public void run(BenchmarkContext bench, BenchmarkReport report)
      throws IOException, InterruptedException {
    LoadBenchmarkOptions options = LoadBenchmarkOptions.parse(bench);
    Path folder = options.keep.orElse(bench.scratch()).toAbsolutePath();
    LoadMix mix = new LoadMix(options.clients);
    try {
      Optional<LoadMeasurement> bare = Optional.empty();
      if (options.parts.contains(Part.BARE)) {
        bare = Optional.of(bare(bench, folder.resolve("bare"), mix));
        LoadReportWriter.noteFirstErrors("Bare Minestom", bare.get(), report);
      }
      if (options.parts.contains(Part.SOJOURN) || options.parts.contains(Part.RAMP)) {
        measureSojourn(bench, options, folder.resolve("sojourn"), bare, report);
      }
      if (!options.parts.contains(Part.SOJOURN)) {
        bare.ifPresent(alone -> LoadReportWriter.addFigures("Bare Minestom", alone, report));
      }
    } catch (LoadSetupException failure) {
      report.figure("Times that the load could not be set up", 1, "", atMost(0));
      report.note(String.valueOf(failure.getMessage()));
    }
  }

  @Override
  public boolean failsOnMiss() {
    return true;
  }

  private static LoadMeasurement bare(BenchmarkContext bench, Path folder, LoadMix mix)
      throws IOException, InterruptedException {
    bench.progress("Bringing " + mix.clients() + " clients to bare Minestom");
    try (var server = new ServerUnderLoad(new BaselineLoadTarget(jvmOptions(bench), folder))) {
      server.growTo(mix);
      Thread.sleep(WARM_UP);
      return server.measure(BARE);
    }
  }

  private static void measureSojourn(
      BenchmarkContext bench,
      LoadBenchmarkOptions options,
      Path folder,
      Optional<LoadMeasurement> bare,
      BenchmarkReport report)
      throws IOException, InterruptedException {
    LoadMix mix = new LoadMix(options.clients);
    bench.progress("Bringing " + mix.clients() + " clients to Sojourn");
    Path jar = bench.checkout().resolve("server/target/sojourn.jar");
    LoadTarget target = new SojournLoadTarget(jvmOptions(bench), jar, folder);
    try (var server = new ServerUnderLoad(target)) {
      server.growTo(mix);
      bench.progress("Warming up");
      Thread.sleep(WARM_UP);
      if (options.parts.contains(Part.SOJOURN)) {
        double before = target.jvm().liveMegabytes("before");
        Thread.sleep(SETTLING);
        bench.progress("Watching for " + options.seconds + " seconds");
        LoadReportWriter.addFullReport(
            server.measure(Duration.ofSeconds(options.seconds)), bare, report);
        double after = target.jvm().liveMegabytes("after");
        report.ratio("Live heap: after / before", after, before, "MB", atMost(1.1));
      }
      if (options.parts.contains(Part.RAMP)) {
        report.note(ramp(bench, options, server, report));
      }
    }
  }

  private static Path jvmOptions(BenchmarkContext bench) {
    return bench.checkout().resolve("deploy/jvm.options");
  }

  /**
   * Adds clients, and load in proportion, until a check fails. That failure does not fail the
   * benchmark.
   */
  private static String ramp(
      BenchmarkContext bench,
      LoadBenchmarkOptions options,
      ServerUnderLoad server,
      BenchmarkReport report)
      throws IOException, InterruptedException {
    int most = options.clients + MAX_STEPS * options.step;
    for (int clients = options.clients + options.step; clients <= most; clients += options.step) {
      bench.progress("Ramping to " + clients + " clients");
      List<String> misses;
      try {
        server.growTo(new LoadMix(clients));
        Thread.sleep(SETTLING);
        LoadMeasurement measurement = server.measure(STEP);
        report.figure("Ramp, " + clients + " clients: tick, p99", measurement.tickMillis(99), "ms");
        misses = LoadReportWriter.misses(measurement);
      } catch (LoadSetupException failure) {
        misses = List.of(String.valueOf(failure.getMessage()));
      }
      if (!misses.isEmpty()) {
        return "It breaks at %s clients. %s.".formatted(clients, String.join(". ", misses));
      }
    }
    return "It holds at %s clients, where the ramp ends.".formatted(most);
  }
}
