package dev.sojourn.testkit.simulation;

import dev.sojourn.testkit.simulation.Simulation.Script;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/** The program behind {@code scripts/simulate}. */
final class Simulate {
  private static final Pattern CALL =
      Pattern.compile(
          "(?<seed>\\d{1,9})(\\.\\.(?<last>\\d{1,9})| (?<cut>\\d{1,9})| (?<sweep>sweep))?");

  private Simulate() {}

  /** Takes the arguments that the script describes. */
  public static void main(String[] arguments) {
    Matcher call = CALL.matcher(String.join(" ", arguments));
    if (!call.matches()) {
      System.err.println("Usage: scripts/simulate FIRST..LAST | SEED [COMMIT | sweep]");
      System.exit(2);
    }
    long seed = Long.parseLong(call.group("seed"));
    boolean sound;
    if (call.group("last") != null) {
      sound =
          survey(
              LongStream.rangeClosed(seed, Long.parseLong(call.group("last")))
                  .mapToObj(Script::of)
                  .toList());
    } else if (call.group("sweep") != null) {
      sound = survey(Script.sweep(seed));
    } else {
      sound =
          replay(
              call.group("cut") == null
                  ? Script.of(seed)
                  : Script.cutAt(seed, Long.parseLong(call.group("cut"))));
    }
    System.exit(sound ? 0 : 1);
  }

  private static boolean replay(Script script) {
    Simulation simulation = new Simulation(script, Bug.NONE);
    Optional<String> failure = failureOf(simulation);
    simulation.trace.all().forEach(System.out::println);
    failure.ifPresent(System.out::println);
    return failure.isEmpty();
  }

  private static boolean survey(List<Script> scripts) {
    Map<String, Integer> reached = new ConcurrentSkipListMap<>();
    long failures = scripts.parallelStream().filter(script -> fails(script, reached)).count();
    reached.forEach((state, seeds) -> System.out.printf("%6d reached: %s%n", seeds, state));
    System.out.printf("%d of %d failed%n", failures, scripts.size());
    return failures == 0;
  }

  private static boolean fails(Script script, Map<String, Integer> reached) {
    Simulation simulation = new Simulation(script, Bug.NONE);
    Optional<String> failure = failureOf(simulation);
    failure.ifPresent(System.out::println);
    simulation.trace.reached().forEach(state -> reached.merge(state, 1, Integer::sum));
    return failure.isPresent();
  }

  /** Without the tail of the trace. */
  private static Optional<String> failureOf(Simulation simulation) {
    try {
      simulation.run();
      return Optional.empty();
    } catch (Trace.Violation violation) {
      if (violation.rule == Rule.NO_EXCEPTION) {
        violation.getCause().printStackTrace(System.out);
      }
      return Optional.of(violation.getMessage().lines().limit(2).collect(Collectors.joining("\n")));
    }
  }
}
