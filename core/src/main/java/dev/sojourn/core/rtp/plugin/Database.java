package dev.sojourn.core.rtp.plugin;

import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.storage.Store;

/** The database that a config names. Two are equal if they name the same one. */
public interface Database {
  /** Off-thread. An {@code InputException} says what the owner must put right. */
  Open open();

  /** Closing {@code connection} waits for the commits that were submitted. */
  record Open(Store store, Handle connection) {}
}
