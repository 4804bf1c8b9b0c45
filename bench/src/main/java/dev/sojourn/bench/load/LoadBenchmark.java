package dev.sojourn.bench.load;

import dev.sojourn.bench.load.LoadBenchmarkOptions.Part;
import dev.sojourn.bench.measure.Benchmark;
import dev.sojourn.bench.measure.BenchmarkContext;
import dev.sojourn.bench.measure.BenchmarkReport;
import dev.sojourn.bench.measure.BenchmarkTarget;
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
  public void run(BenchmarkContext bench, BenchmarkReport card)
      throws IOException, InterruptedException {
    LoadBenchmarkOptions loadBenchmarkOptions = LoadBenchmarkOptions.parse(bench.arguments());
    Path folder = loadBenchmarkOptions.keep.orElse(bench.scratch()).toAbsolutePath();
    LoadMix mix = new LoadMix(loadBenchmarkOptions.clients);
    try {
      Optional<LoadMeasurement> bare = Optional.empty();
      if (loadBenchmarkOptions.parts.contains(Part.BARE)) {
        bare = Optional.of(bare(bench, folder.resolve("bare"), mix));
        LoadReportWriter.noteFirstErrors("Bare Minestom", bare.get(), card);
      }
      if (loadBenchmarkOptions.parts.contains(Part.SOJOURN)
          || loadBenchmarkOptions.parts.contains(Part.RAMP)) {
        measureSojourn(bench, loadBenchmarkOptions, folder.resolve("sojourn"), bare, card);
      }
      if (!loadBenchmarkOptions.parts.contains(Part.SOJOURN)) {
        bare.ifPresent(alone -> LoadReportWriter.addFigures("Bare Minestom", alone, card));
      }
    } catch (LoadSetupException loadSetupException) {
      card.figure("Times that the load could not be set up", 1, "", BenchmarkTarget.atMost(0));
      card.note(String.valueOf(loadSetupException.getMessage()));
    }
  }

  @Override
  public boolean failsOnMiss() {
    return true;
  }

  private static LoadMeasurement bare(BenchmarkContext bench, Path folder, LoadMix mix)
      throws IOException, InterruptedException {
    bench.progress("Bringing " + mix.clients() + " clients to bare Minestom");
    LoadTarget loadTarget = new BaselineLoadTarget(jvmOptions(bench), folder);
    try (ServerJvmProcess jvm = loadTarget.jvm();
        LoadClientPool loadClientPool = new LoadClientPool(jvm.port())) {
      new LoadClientLauncher(loadTarget, loadClientPool).growTo(mix);
      Thread.sleep(WARM_UP);
      return LoadMeasurement.collect(loadTarget, loadClientPool, mix, BARE);
    }
  }

  private static void measureSojourn(
      BenchmarkContext bench,
      LoadBenchmarkOptions loadBenchmarkOptions,
      Path folder,
      Optional<LoadMeasurement> bare,
      BenchmarkReport card)
      throws IOException, InterruptedException {
    LoadMix mix = new LoadMix(loadBenchmarkOptions.clients);
    bench.progress("Bringing " + mix.clients() + " clients to Sojourn");
    LoadTarget loadTarget =
        new SojournLoadTarget(
            jvmOptions(bench), bench.checkout().resolve("server/target/sojourn.jar"), folder);
    try (ServerJvmProcess jvm = loadTarget.jvm();
        LoadClientPool loadClientPool = new LoadClientPool(jvm.port())) {
      LoadClientLauncher loadClientLauncher = new LoadClientLauncher(loadTarget, loadClientPool);
      loadClientLauncher.growTo(mix);
      bench.progress("Warming up");
      Thread.sleep(WARM_UP);
      if (loadBenchmarkOptions.parts.contains(Part.SOJOURN)) {
        double before = jvm.liveMegabytes("before");
        Thread.sleep(SETTLING);
        bench.progress("Watching for " + loadBenchmarkOptions.seconds + " seconds");
        LoadMeasurement loadMeasurement =
            LoadMeasurement.collect(
                loadTarget, loadClientPool, mix, Duration.ofSeconds(loadBenchmarkOptions.seconds));
        LoadReportWriter.addFullReport(loadMeasurement, bare, card);
        card.ratio(
            "Live heap: after / before",
            jvm.liveMegabytes("after"),
            before,
            "MB",
            BenchmarkTarget.atMost(1.1));
      }
      if (loadBenchmarkOptions.parts.contains(Part.RAMP)) {
        card.note(
            ramp(
                bench, loadBenchmarkOptions, loadTarget, loadClientPool, loadClientLauncher, card));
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
      LoadBenchmarkOptions loadBenchmarkOptions,
      LoadTarget loadTarget,
      LoadClientPool loadClientPool,
      LoadClientLauncher loadClientLauncher,
      BenchmarkReport card)
      throws IOException, InterruptedException {
    int most = loadBenchmarkOptions.clients + MAX_STEPS * loadBenchmarkOptions.step;
    for (int clients = loadBenchmarkOptions.clients + loadBenchmarkOptions.step;
        clients <= most;
        clients += loadBenchmarkOptions.step) {
      bench.progress("Ramping to " + clients + " clients");
      LoadMix mix = new LoadMix(clients);
      List<String> misses;
      try {
        loadClientLauncher.growTo(mix);
        Thread.sleep(SETTLING);
        LoadMeasurement loadMeasurement =
            LoadMeasurement.collect(loadTarget, loadClientPool, mix, STEP);
        card.figure(
            "Ramp, " + clients + " clients: tick, p99", loadMeasurement.tickMillis(99), "ms");
        misses = LoadReportWriter.misses(loadMeasurement);
      } catch (LoadSetupException loadSetupException) {
        misses = List.of(String.valueOf(loadSetupException.getMessage()));
      }
      if (!misses.isEmpty()) {
        return "It breaks at %s clients. %s.".formatted(clients, String.join(". ", misses));
      }
    }
    return "It holds at %s clients, where the ramp ends.".formatted(most);
  }
}
