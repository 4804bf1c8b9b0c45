package dev.sojourn.rtp.plugin;

import dev.sojourn.common.storage.RecordStore;
import dev.sojourn.platform.ResourceHandle;

/** The database that a config names. Two are equal if they name the same one. */
public interface PluginDatabase {
  /** Connects, off the tick threads. An {@code InputException} says what the owner must fix. */
  OpenDatabase open();

  /** Closing {@code connection} waits for the commits that were submitted. */
  record OpenDatabase(RecordStore store, ResourceHandle connection) {}
}
