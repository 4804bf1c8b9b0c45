package dev.sojourn.formats.datapack;

import dev.sojourn.formats.document.InputException;
import dev.sojourn.formats.document.Node;
import dev.sojourn.formats.document.Parsed;
import dev.sojourn.formats.document.Problem;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Gathers the problems of many files, so that an author sees them all at once. For one thread. */
public final class Findings {
  private final Set<Problem> problems = new LinkedHashSet<>();

  /** Reads one JSON or YAML file; empty if it has an error. */
  public <T> Optional<T> read(PackFile file, Function<Node, T> reader) {
    try {
      Parsed<T> parsed = file.document().read(reader);
      problems.addAll(parsed.warnings());
      return Optional.of(parsed.value());
    } catch (InputException e) {
      problems.addAll(e.problems());
      if (e.problems().isEmpty()) {
        error(file, String.valueOf(e.getMessage()));
      }
      return Optional.empty();
    }
  }

  /** Reads files by id, and leaves out those with an error. */
  public <T> SortedMap<String, T> readAll(
      Map<String, PackFile> files, BiFunction<String, Node, T> reader) {
    SortedMap<String, T> values = new TreeMap<>();
    files.forEach((id, file) ->
        read(file, root -> reader.apply(id, root)).ifPresent(value -> values.put(id, value)));
    return Collections.unmodifiableSortedMap(values);
  }

  public void error(PackFile file, String message) {
    problems.add(new Problem(Problem.Severity.ERROR, file.name(), 0, "", message));
  }

  public void warn(PackFile file, String message) {
    problems.add(new Problem(Problem.Severity.WARNING, file.name(), 0, "", message));
  }

  /**
   * The value with the warnings.
   *
   * @throws InputException with every problem, if any is an error
   */
  public <T> Parsed<T> conclude(T value) {
    if (problems.stream().anyMatch(Problem::isError)) {
      throw new InputException(List.copyOf(problems));
    }
    return new Parsed<>(value, List.copyOf(problems));
  }
}
