package dev.sojourn.engine.simulation;

import dev.sojourn.engine.simulation.CrashSimulation.Scenario;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/** The program behind {@code scripts/simulate}. */
final class SimulationMain {
  private static final Pattern CALL =
      Pattern.compile(
          "((?<host>own|late) )?(?<seed>\\d{1,9})(\\.\\.(?<last>\\d{1,9})| (?<cut>\\d{1,9})| (?<sweep>sweep))?");

  private SimulationMain() {}

  /** Takes the arguments that the script describes. */
  public static void main(String[] arguments) {
    Matcher call = CALL.matcher(String.join(" ", arguments));
    if (!call.matches()) {
      System.err.println(
          "Usage: scripts/simulate [own | late] (FIRST..LAST | SEED [COMMIT | sweep])");
      System.exit(2);
    }
    List<HostKind> hosts =
        call.group("host") == null
            ? List.of(HostKind.values())
            : List.of(HostKind.valueOf(call.group("host").toUpperCase(Locale.ROOT)));
    boolean passed = true;
    for (HostKind host : hosts) {
      if (hosts.size() > 1) {
        System.out.println("Host: " + host.name().toLowerCase(Locale.ROOT));
      }
      passed &= run(host, call);
    }
    System.exit(passed ? 0 : 1);
  }

  private static boolean run(HostKind host, Matcher call) {
    long seed = Long.parseLong(call.group("seed"));
    if (call.group("last") != null) {
      return runAll(
          LongStream.rangeClosed(seed, Long.parseLong(call.group("last")))
              .mapToObj(each -> Scenario.of(host, each))
              .toList());
    } else if (call.group("sweep") != null) {
      return runAll(Scenario.sweep(host, seed));
    }
    return replay(
        call.group("cut") == null
            ? Scenario.of(host, seed)
            : Scenario.cutAt(host, seed, Long.parseLong(call.group("cut"))));
  }

  private static boolean replay(Scenario scenario) {
    CrashSimulation simulation = new CrashSimulation(scenario, PlantedBug.NONE);
    Optional<String> failure = failureOf(simulation);
    simulation.trace.all().forEach(System.out::println);
    failure.ifPresent(System.out::println);
    return failure.isEmpty();
  }

  private static boolean runAll(List<Scenario> scripts) {
    Map<String, Integer> reached = new ConcurrentSkipListMap<>();
    long failures = scripts.parallelStream().filter(scenario -> fails(scenario, reached)).count();
    reached.forEach((state, seeds) -> System.out.printf("%6d reached: %s%n", seeds, state));
    System.out.printf("%d of %d failed%n", failures, scripts.size());
    return failures == 0;
  }

  private static boolean fails(Scenario scenario, Map<String, Integer> reached) {
    CrashSimulation simulation = new CrashSimulation(scenario, PlantedBug.NONE);
    Optional<String> failure = failureOf(simulation);
    failure.ifPresent(System.out::println);
    simulation.trace.reached().forEach(state -> reached.merge(state, 1, Integer::sum));
    return failure.isPresent();
  }

  /** Without the tail of the trace. */
  private static Optional<String> failureOf(CrashSimulation simulation) {
    try {
      simulation.run();
      return Optional.empty();
    } catch (SimulationTrace.Violation violation) {
      if (violation.simulationInvariant == SimulationInvariant.NO_EXCEPTION) {
        violation.getCause().printStackTrace(System.out);
      }
      return Optional.of(violation.getMessage().lines().limit(2).collect(Collectors.joining("\n")));
    }
  }
}
