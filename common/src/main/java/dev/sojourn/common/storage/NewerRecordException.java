package dev.sojourn.common.storage;

import dev.sojourn.formats.document.InputException;

/** A newer Sojourn stored a record. It is not damaged, so it stays as it is. */
public final class NewerRecordException extends InputException {
  private static final long serialVersionUID = 1;

  public NewerRecordException(String kind, int stored, int known) {
    super(
        "The data was written by a newer Sojourn (%s records of version %d, where this one reads up to %d). Run that version, or restore a backup from before it."
            .formatted(kind, stored, known));
  }
}
