package dev.sojourn.testkit.sim;

import dev.sojourn.core.storage.Write;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/**
 * Receives commits on their way to the store. A test can wrap it to watch, drop or corrupt them.
 */
@FunctionalInterface
public interface Conduit {
  /** Takes one commit. Its future completes, off-thread, as soon as it is durable. */
  CompletableFuture<Void> commit(List<Write> writes);
}
