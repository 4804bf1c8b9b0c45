package dev.sojourn.formats.document;

import dev.sojourn.formats.document.Problem.Severity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The problems found in one document so far. */
final class Report {
  private static final int MAX_SHOWN = 200;

  private final String file;
  private final Set<Problem> problems = new LinkedHashSet<>();
  private int errors;

  Report(String file) {
    this.file = file;
  }

  String file() {
    return file;
  }

  void add(Severity severity, int line, String path, String message) {
    problems.add(new Problem(severity, file, line, path, message));
    if (severity == Severity.ERROR) {
      errors++;
    }
  }

  int errors() {
    return errors;
  }

  /** In the order of the file. A flood is cut short, at the cost of warnings first. */
  List<Problem> problems() {
    List<Problem> shown = new ArrayList<>(problems);
    shown.sort(Comparator.comparing(Problem::severity).thenComparingInt(Problem::line));
    if (shown.size() <= MAX_SHOWN) {
      shown.sort(Comparator.comparingInt(Problem::line));
      return List.copyOf(shown);
    }
    List<Problem> cut = shown.subList(MAX_SHOWN, shown.size());
    Problem rest =
        new Problem(
            cut.getFirst().severity(), file, 0, "", cut.size() + " more problems are not shown.");
    cut.clear();
    shown.add(rest);
    return List.copyOf(shown);
  }
}
