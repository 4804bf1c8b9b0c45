package dev.sojourn.formats.document;

import java.util.List;

/** What was read from files that had no errors, and the warnings to show their author. */
public record Parsed<T>(T value, List<Problem> warnings) {
  public Parsed {
    warnings = List.copyOf(warnings);
  }
}
