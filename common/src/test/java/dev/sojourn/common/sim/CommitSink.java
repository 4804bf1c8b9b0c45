package dev.sojourn.common.sim;

import dev.sojourn.common.storage.RecordWrite;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/**
 * Receives commits on their way to the store. A test can wrap it to watch, drop or corrupt them.
 */
@FunctionalInterface
public interface CommitSink {
  /** Takes one commit. Its future completes, off-thread, as soon as it is durable. */
  CompletableFuture<Void> commit(List<RecordWrite> writes);
}
