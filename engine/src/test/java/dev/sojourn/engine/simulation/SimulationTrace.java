package dev.sojourn.engine.simulation;

import dev.sojourn.common.storage.RecordBytes;
import dev.sojourn.common.storage.RecordKey;
import dev.sojourn.common.storage.RecordWrite;
import dev.sojourn.platform.Message;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The log of one simulation, the states that it reached, and the first invariant that it broke. */
final class SimulationTrace {
  private static final int TAIL = 40;

  /** A broken invariant. */
  static final class Violation extends AssertionError {
    final SimulationInvariant simulationInvariant;

    Violation(SimulationInvariant simulationInvariant, String message) {
      super(message);
      this.simulationInvariant = simulationInvariant;
    }
  }

  /** Put into words only when asked for, since most traces are never read. */
  private record Line(int tick, Supplier<String> text) {
    @Override
    public String toString() {
      return "%5d %s".formatted(tick, text.get());
    }
  }

  private final List<Line> lines = new ArrayList<>();
  private final Set<String> reached = new TreeSet<>();
  private final Set<String> resumed = new HashSet<>();
  private @Nullable Violation violation;
  private int tick;

  int now() {
    return tick;
  }

  void advance() {
    tick++;
  }

  void log(Supplier<String> text) {
    if (violation == null) {
      lines.add(new Line(tick, text));
    }
  }

  void reach(String state) {
    reached.add(state);
  }

  void reachIf(boolean condition, String state) {
    if (condition) {
      reach(state);
    }
  }

  Set<String> reached() {
    return reached;
  }

  /** Notes a run or a site that was found in the database at a start. */
  void resume(String id) {
    resumed.add(id);
  }

  boolean wasResumed(String id) {
    return resumed.contains(id);
  }

  /** Does not throw, since it may be called from inside the server, which would swallow that. */
  void violate(SimulationInvariant simulationInvariant, String what) {
    if (violation == null) {
      violation = new Violation(simulationInvariant, what);
    }
  }

  void violate(SimulationInvariant simulationInvariant, String what, Throwable cause) {
    if (violation == null) {
      violation = new Violation(simulationInvariant, what + ": " + cause);
      violation.initCause(cause);
    }
  }

  void throwIfViolated() {
    if (violation != null) {
      throw violation;
    }
  }

  List<String> all() {
    return lines.stream().map(Line::toString).toList();
  }

  String tail() {
    return lines.subList(Math.max(0, lines.size() - TAIL), lines.size()).stream()
        .map(Line::toString)
        .collect(Collectors.joining("\n"));
  }

  static String describe(Message message) {
    StringBuilder text = new StringBuilder(message.key());
    new TreeMap<>(message.arguments())
        .forEach((name, value) -> text.append(" " + name + "=" + argument(value)));
    return text.toString();
  }

  static String describe(List<RecordWrite> commit) {
    return commit.stream().map(SimulationTrace::describe).collect(Collectors.joining(", "));
  }

  private static String describe(RecordWrite write) {
    RecordKey key = write.key();
    String what =
        switch (write) {
          case RecordWrite.Put put -> summarise(put.body());
          case RecordWrite.PutIfAbsent put -> summarise(put.body());
          default -> write.getClass().getSimpleName();
        };
    return BotNames.scopeOf(key)
        + ":"
        + key.kind()
        + (key.id().isEmpty() ? "" : "/" + key.id())
        + "="
        + what;
  }

  /** A message's own text lists its arguments in an order that differs between JVMs. */
  private static String argument(Object value) {
    return switch (value) {
      case Message inner -> "(" + describe(inner) + ")";
      case Collection<?> list -> list.stream().map(SimulationTrace::argument).toList().toString();
      default -> value.toString();
    };
  }

  private static String summarise(RecordBytes body) {
    return body.bytes().length <= 24 ? body.toString() : "#%08x".formatted(body.hashCode());
  }
}
