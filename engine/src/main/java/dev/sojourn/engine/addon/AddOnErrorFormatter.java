package dev.sojourn.engine.addon;

import java.util.Arrays;
import java.util.ServiceConfigurationError;

/** Describes what an add-on threw in one line, for an owner who did not write it. */
final class AddOnErrorFormatter {
  private AddOnErrorFormatter() {}

  /** Also gives the file and line in the add-on's class, if that is in the stack trace. */
  static String describe(Throwable fault, Class<?> addOn) {
    return describe(fault)
        + Arrays.stream(fault.getStackTrace())
            .filter(frame -> frame.getClassName().equals(addOn.getName()))
            .findFirst()
            .map(frame -> " (at %s:%d)".formatted(frame.getFileName(), frame.getLineNumber()))
            .orElse("");
  }

  static String describe(Throwable fault) {
    Throwable cause = fault.getCause();
    return switch (fault) {
      case UnsupportedClassVersionError error ->
          "it needs a newer Java than " + Runtime.version().feature();
      case NoClassDefFoundError error ->
          "it needs a class that is not in its jar, " + fault.getMessage();
      case IncompatibleClassChangeError error ->
          "it was built for another version of Sojourn or of a library, " + fault.getMessage();
      case ExceptionInInitializerError error when cause != null -> describe(cause);
      case ServiceConfigurationError error ->
          String.valueOf(fault.getMessage()).replace("dev.sojourn.api.AddOn: ", "")
              + (cause == null ? "" : ": " + describe(cause));
      default -> fault.toString();
    };
  }
}
