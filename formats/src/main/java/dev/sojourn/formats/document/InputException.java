package dev.sojourn.formats.document;

import org.jspecify.annotations.Nullable;

/**
 * Something that the user gave cannot be used. The message is complete, says what to do about it,
 * and is shown as it is, with no stack trace.
 */
public class InputException extends RuntimeException {
  public InputException(String message) {
    super(message);
  }

  public InputException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
