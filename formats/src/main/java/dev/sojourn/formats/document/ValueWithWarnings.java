package dev.sojourn.formats.document;

import java.util.List;

/** What was read from files that had no errors, and the warnings to show their author. */
public record ValueWithWarnings<T>(T value, List<ConfigProblem> warnings) {
  public ValueWithWarnings {
    warnings = List.copyOf(warnings);
  }
}
