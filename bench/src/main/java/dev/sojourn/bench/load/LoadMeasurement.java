package dev.sojourn.bench.load;

import static dev.sojourn.bench.measure.BenchmarkTarget.atLeast;
import static dev.sojourn.bench.measure.BenchmarkTarget.atMost;

import dev.sojourn.bench.load.LoadCounters.Count;
import dev.sojourn.bench.load.LoadTarget.ActivityCount;
import dev.sojourn.bench.measure.BenchmarkTarget;
import dev.sojourn.platform.Scheduler;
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
    TickRecording recording,
    LoadCounters counters,
    ActivityCount minimumActive,
    List<String> dropped,
    List<String> faults,
    double serverCores,
    double clientCores) {

  /** The share of the intended load that must really be there. */
  private static final double NEARLY_ALL = 0.95;

  /** A figure that has a target. */
  record Check(String measure, double figure, String unit, BenchmarkTarget target) {
    boolean isMet() {
      return target.isMetBy(figure);
    }
  }

  double perSecond(Count count) {
    return counters.get(count) / seconds;
  }

  double tickMillis(double percentile) {
    return recording.tickMillis().percentile(percentile);
  }

  Check tickTimeCheck() {
    return new Check("Tick, p99", tickMillis(99), "ms", atMost(50));
  }

  /** Whether the server kept up. */
  List<Check> healthChecks() {
    return List.of(
        new Check("Ticks a second", recording.tickMillis().size() / seconds, "", atLeast(19.5)),
        new Check("Clients dropped", dropped.size(), "", atMost(0)),
        new Check("Errors in the log", faults.size(), "", atMost(0)));
  }

  /** Whether the load was really there. */
  List<Check> loadChecks() {
    BenchmarkTarget teleports = nearly(mix.teleportsPerSecond());
    return List.of(
        new Check("Dungeon runs, the fewest", minimumActive.runs(), "", atLeast(mix.runs())),
        new Check("Active sites, the fewest", minimumActive.sites(), "", atLeast(mix.sites())),
        new Check("Teleports a second", perSecond(Count.TELEPORTS), "", teleports),
        new Check("  whose whole view came", counters.viewMillis().size() / seconds, "", teleports),
        new Check(
            "Moves a second, for each client",
            perSecond(Count.MOVES) / mix.clients(),
            "",
            nearly(Scheduler.TICKS_PER_SECOND)),
        fightingCheck());
  }

  Check fightingCheck() {
    return new Check("Clients that hurt a mob", counters.attackers(), "", nearly(mix.fighters()));
  }

  private static BenchmarkTarget nearly(double intended) {
    return atLeast(Math.floor(100 * NEARLY_ALL * intended) / 100);
  }
}
