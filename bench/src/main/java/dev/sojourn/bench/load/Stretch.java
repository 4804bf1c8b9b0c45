package dev.sojourn.bench.load;

import dev.sojourn.bench.load.Host.Census;
import dev.sojourn.bench.load.Tally.Count;
import dev.sojourn.bench.measure.Target;
import dev.sojourn.core.platform.Scheduler;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/**
 * What the server and the clients measured during a period under load.
 *
 * @param least the fewest runs and sites at any poll
 * @param dropped the clients dropped since the server started
 * @param faults errors in the server's log, since it started
 */
record Stretch(
    Mix mix,
    double seconds,
    Flight flight,
    Tally tally,
    Census least,
    List<String> dropped,
    List<String> faults,
    double serverCores,
    double clientCores) {
  private static final Duration BETWEEN_CENSUSES = Duration.ofSeconds(2);

  /** The share of the intended load that must really be there. */
  private static final double NEARLY_ALL = 0.95;

  /** A figure that has a target. */
  record Check(String measure, double figure, String unit, Target target) {
    boolean isMet() {
      return target.isMetBy(figure);
    }
  }

  static Stretch watch(Host host, Swarm swarm, Mix mix, Duration length)
      throws IOException, InterruptedException {
    ServerJvm jvm = host.jvm();
    Duration serverBefore = jvm.processorTime();
    Duration clientsBefore = ownProcessorTime();
    swarm.takeTally();
    Instant start = Instant.now();
    Census least = host.census();
    while (Instant.now().isBefore(start.plus(length))) {
      Thread.sleep(BETWEEN_CENSUSES);
      least = least.least(host.census());
    }
    Tally tally = swarm.takeTally();
    Instant end = Instant.now();
    Duration taken = Duration.between(start, end);
    double server = (double) jvm.processorTime().minus(serverBefore).toNanos() / taken.toNanos();
    double clients = (double) ownProcessorTime().minus(clientsBefore).toNanos() / taken.toNanos();
    Flight flight =
        Flight.read(jvm.dump(mix.clients() + "-clients", taken.plusSeconds(10)), start, end);
    return new Stretch(
        mix,
        taken.toNanos() / 1e9,
        flight,
        tally,
        least,
        swarm.dropped(),
        jvm.faults(),
        server,
        clients);
  }

  double perSecond(Count count) {
    return tally.get(count) / seconds;
  }

  double tickMillis(double percentile) {
    return flight.tickMillis().percentile(percentile);
  }

  Check smoothness() {
    return new Check("Tick, p99", tickMillis(99), "ms", Target.atMost(50));
  }

  /** Whether the server kept up. */
  List<Check> health() {
    return List.of(
        new Check("Ticks a second", flight.tickMillis().size() / seconds, "", Target.atLeast(19.5)),
        new Check("Clients dropped", dropped.size(), "", Target.atMost(0)),
        new Check("Errors in the log", faults.size(), "", Target.atMost(0)));
  }

  /** Whether the load was really there. */
  List<Check> delivery() {
    Target teleports = nearly(mix.teleportsPerSecond());
    return List.of(
        new Check("Dungeon runs, the fewest", least.runs(), "", Target.atLeast(mix.runs())),
        new Check("Active sites, the fewest", least.sites(), "", Target.atLeast(mix.sites())),
        new Check("Teleports a second", perSecond(Count.TELEPORTS), "", teleports),
        new Check("  whose whole view came", tally.viewMillis().size() / seconds, "", teleports),
        new Check(
            "Moves a second, for each client",
            perSecond(Count.MOVES) / mix.clients(),
            "",
            nearly(Scheduler.TICKS_PER_SECOND)),
        fighting());
  }

  Check fighting() {
    return new Check("Clients that hurt a mob", tally.strikers(), "", nearly(mix.fighters()));
  }

  private static Target nearly(double intended) {
    return Target.atLeast(Math.floor(100 * NEARLY_ALL * intended) / 100);
  }

  private static Duration ownProcessorTime() {
    return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO);
  }
}
