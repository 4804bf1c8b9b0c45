package dev.sojourn.testkit.sim;

import dev.sojourn.core.storage.Write;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** A way that commits take to the store, on which a test can watch, drop or spoil them. */
@FunctionalInterface
public interface Conduit {
  /** Takes one commit. Its future completes, off-thread, as soon as it is durable. */
  CompletableFuture<Void> commit(List<Write> writes);
}
