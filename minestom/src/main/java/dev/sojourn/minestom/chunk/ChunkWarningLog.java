package dev.sojourn.minestom.chunk;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** Logs each distinct warning once, however many chunks cause it. */
public final class ChunkWarningLog {
  /** A world from a heavily modded game must fill neither the log nor the memory. */
  private static final int MAX_WARNINGS = 1000;

  private final Set<String> logged = ConcurrentHashMap.newKeySet();
  private final Consumer<String> log;

  public ChunkWarningLog(Consumer<String> log) {
    this.log = log;
  }

  public void once(String warning) {
    String message =
        logged.size() < MAX_WARNINGS || logged.contains(warning)
            ? warning
            : "Further faults in the worlds' chunks are not reported";
    if (logged.add(message)) {
      log.accept(message);
    }
  }
}
