package dev.sojourn.formats.nbt;

/** Stored bytes break their format or a limit. The message says how, as a lower-case clause. */
public final class MalformedDataException extends RuntimeException {
  public MalformedDataException(String reason) {
    // A damaged file can give thousands of these, and only the reason is ever shown.
    super(reason, null, false, false);
  }
}
