package dev.sojourn.minestom.chunk;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** Logs each distinct warning once, however many chunks cause it. */
public final class Warnings {
  /** A world from a heavily modded game must fill neither the log nor the memory. */
  private static final int MOST = 1000;

  private final Set<String> given = ConcurrentHashMap.newKeySet();
  private final Consumer<String> log;

  public Warnings(Consumer<String> log) {
    this.log = log;
  }

  public void once(String warning) {
    String said =
        given.size() < MOST || given.contains(warning)
            ? warning
            : "Further faults in the worlds' chunks are not reported";
    if (given.add(said)) {
      log.accept(said);
    }
  }
}
