package dev.sojourn.core.rtp.plugin;

import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.storage.Store;

/** The database that a config names. Two are equal if they name the same one. */
public interface Database {
  /** Connects, off the tick threads. An {@code InputException} says what the owner must fix. */
  Open open();

  /** Closing {@code connection} waits for the commits that were submitted. */
  record Open(Store store, Handle connection) {}
}
