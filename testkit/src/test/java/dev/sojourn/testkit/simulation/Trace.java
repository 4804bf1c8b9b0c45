package dev.sojourn.testkit.simulation;

import dev.sojourn.core.storage.Blob;
import dev.sojourn.core.storage.Key;
import dev.sojourn.core.storage.Write;
import dev.sojourn.core.text.Message;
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
final class Trace {
  private static final int TAIL = 40;

  /** A broken invariant. */
  static final class Violation extends AssertionError {
    final Rule rule;

    Violation(Rule rule, String message) {
      super(message);
      this.rule = rule;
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
  void violate(Rule rule, String what) {
    if (violation == null) {
      violation = new Violation(rule, what);
    }
  }

  void violate(Rule rule, String what, Throwable cause) {
    if (violation == null) {
      violation = new Violation(rule, what + ": " + cause);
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

  static String describe(List<Write> commit) {
    return commit.stream().map(Trace::describe).collect(Collectors.joining(", "));
  }

  private static String describe(Write write) {
    Key key = write.key();
    String what =
        switch (write) {
          case Write.Put put -> gist(put.body());
          case Write.PutIfAbsent put -> gist(put.body());
          default -> write.getClass().getSimpleName();
        };
    return Cast.ownerOf(key)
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
      case Collection<?> list -> list.stream().map(Trace::argument).toList().toString();
      default -> value.toString();
    };
  }

  private static String gist(Blob body) {
    return body.bytes().length <= 24 ? body.toString() : "#%08x".formatted(body.hashCode());
  }
}
