package dev.sojourn.server.watchdog;

import dev.sojourn.server.config.ServerSettings;
import java.util.Optional;

/** How much heap a full server needs, with every player in a place of their own. */
public final class HeapEstimate {
  private static final long MIB = 1 << 20;

  /** The game's registries, the bundled content, and room for the collector to work. */
  private static final long BASE = 96 * MIB;

  /** A chunk of the generated world, with its light and the packet that is kept of it. */
  private static final long CHUNK = 24 << 10;

  private HeapEstimate() {}

  /** What to tell the owner if the heap, in bytes, is too small for the settings. */
  public static Optional<String> shortfall(ServerSettings settings, long heap) {
    long side = 2L * settings.viewDistance() + 1;
    long each = side * side * CHUNK;
    long needed = BASE + settings.maxPlayers() * each;
    if (needed <= heap) {
      return Optional.empty();
    }
    return Optional.of(
        "The heap of %d MiB has room for about %d players at server.view-distance %d, and server.max-players is %d. Start Java with -Xmx%dm, or lower one of the two."
            .formatted(
                heap / MIB,
                Math.max(0, (heap - BASE) / each),
                settings.viewDistance(),
                settings.maxPlayers(),
                Math.ceilDiv(needed, 128 * MIB) * 128));
  }
}
