package dev.sojourn.formats.document;

import java.util.List;

/**
 * One thing wrong in a user's file.
 *
 * @param line counted from 1; 0 where the problem is with the file as a whole
 * @param path the field, such as {@code scripts[0].trigger}; empty for the whole document
 * @param message names the value, and the nearest match or what is allowed
 */
public record ConfigProblem(Severity severity, String file, int line, String path, String message) {
  /** An error refuses the file; a warning does not. */
  public enum Severity {
    ERROR,
    WARNING
  }

  public boolean isError() {
    return severity == Severity.ERROR;
  }

  public ConfigProblem asWarning() {
    return new ConfigProblem(Severity.WARNING, file, line, path, message);
  }

  /** The {@code file:line: error: path: message} form that editors can jump to. */
  @Override
  public String toString() {
    return file
        + (line > 0 ? ":" + line : "")
        + (isError() ? ": error: " : ": warning: ")
        + (path.isEmpty() ? "" : path + ": ")
        + message;
  }

  /** Refuses a file for one error that belongs to no field. */
  public static InputException fatal(String file, int line, String message) {
    return new InputException(List.of(new ConfigProblem(Severity.ERROR, file, line, "", message)));
  }
}
