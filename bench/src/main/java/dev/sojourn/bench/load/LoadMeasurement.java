package dev.sojourn.bench.load;

import dev.sojourn.bench.load.LoadCounters.Count;
import dev.sojourn.bench.load.LoadTarget.ActivityCount;
import dev.sojourn.bench.measure.BenchmarkTarget;
import dev.sojourn.platform.Scheduler;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/**
 * What the server and the clients measured during a period under load.
 *
 * @param minimumActive the fewest runs and sites at any poll
 * @param dropped the clients dropped since the server started
 * @param faults errors in the server's log, since it started
 */
record LoadMeasurement(
    LoadMix mix,
    double seconds,
    TickRecording tickRecording,
    LoadCounters loadCounters,
    ActivityCount minimumActive,
    List<String> dropped,
    List<String> faults,
    double serverCores,
    double clientCores) {
  private static final Duration POLL_INTERVAL = Duration.ofSeconds(2);

  /** The share of the intended load that must really be there. */
  private static final double NEARLY_ALL = 0.95;

  /** A figure that has a target. */
  record Check(String measure, double figure, String unit, BenchmarkTarget target) {
    boolean isMet() {
      return target.isMetBy(figure);
    }
  }

  static LoadMeasurement collect(
      LoadTarget loadTarget, LoadClientPool loadClientPool, LoadMix mix, Duration length)
      throws IOException, InterruptedException {
    ServerJvmProcess jvm = loadTarget.jvm();
    Duration serverBefore = jvm.processorTime();
    Duration clientsBefore = ownProcessorTime();
    loadClientPool.takeCounters();
    Instant start = Instant.now();
    ActivityCount minimumActive = loadTarget.activityCount();
    while (Instant.now().isBefore(start.plus(length))) {
      Thread.sleep(POLL_INTERVAL);
      minimumActive = minimumActive.minimum(loadTarget.activityCount());
    }
    LoadCounters loadCounters = loadClientPool.takeCounters();
    Instant end = Instant.now();
    Duration taken = Duration.between(start, end);
    double server = (double) jvm.processorTime().minus(serverBefore).toNanos() / taken.toNanos();
    double clients = (double) ownProcessorTime().minus(clientsBefore).toNanos() / taken.toNanos();
    TickRecording tickRecording =
        TickRecording.read(jvm.dump(mix.clients() + "-clients", taken.plusSeconds(10)), start, end);
    return new LoadMeasurement(
        mix,
        taken.toNanos() / 1e9,
        tickRecording,
        loadCounters,
        minimumActive,
        loadClientPool.dropped(),
        jvm.faults(),
        server,
        clients);
  }

  double perSecond(Count count) {
    return loadCounters.get(count) / seconds;
  }

  double tickMillis(double percentile) {
    return tickRecording.tickMillis().percentile(percentile);
  }

  Check tickTimeCheck() {
    return new Check("Tick, p99", tickMillis(99), "ms", BenchmarkTarget.atMost(50));
  }

  /** Whether the server kept up. */
  List<Check> healthChecks() {
    return List.of(
        new Check(
            "Ticks a second",
            tickRecording.tickMillis().size() / seconds,
            "",
            BenchmarkTarget.atLeast(19.5)),
        new Check("Clients dropped", dropped.size(), "", BenchmarkTarget.atMost(0)),
        new Check("Errors in the log", faults.size(), "", BenchmarkTarget.atMost(0)));
  }

  /** Whether the load was really there. */
  List<Check> loadChecks() {
    BenchmarkTarget teleports = nearly(mix.teleportsPerSecond());
    return List.of(
        new Check(
            "Dungeon runs, the fewest",
            minimumActive.runs(),
            "",
            BenchmarkTarget.atLeast(mix.runs())),
        new Check(
            "Active sites, the fewest",
            minimumActive.sites(),
            "",
            BenchmarkTarget.atLeast(mix.sites())),
        new Check("Teleports a second", perSecond(Count.TELEPORTS), "", teleports),
        new Check(
            "  whose whole view came", loadCounters.viewMillis().size() / seconds, "", teleports),
        new Check(
            "Moves a second, for each client",
            perSecond(Count.MOVES) / mix.clients(),
            "",
            nearly(Scheduler.TICKS_PER_SECOND)),
        fightingCheck());
  }

  Check fightingCheck() {
    return new Check(
        "Clients that hurt a mob", loadCounters.attackers(), "", nearly(mix.fighters()));
  }

  private static BenchmarkTarget nearly(double intended) {
    return BenchmarkTarget.atLeast(Math.floor(100 * NEARLY_ALL * intended) / 100);
  }

  private static Duration ownProcessorTime() {
    return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO);
  }
}
