package dev.sojourn.server.boot;

import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Sender;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.minestom.MinestomPlatform;
import dev.sojourn.runtime.boot.RunningSystems;
import dev.sojourn.runtime.wiring.Figure;
import dev.sojourn.runtime.wiring.Foundation;
import dev.sojourn.server.ops.Census;
import dev.sojourn.server.ops.Exporter;
import dev.sojourn.server.ops.MetricsSettings;
import dev.sojourn.server.ops.Status;

/** Feeds the running server's figures to {@code /sojourn status} and the metrics endpoint. */
final class Operations implements Handle {
  private final Handles parts = new Handles();
  private final MinestomPlatform platform;
  private final Journal journal;
  private final RunningSystems systems;
  private final Status status;

  Operations(Foundation foundation, RunningSystems systems) {
    this.platform = foundation.platform();
    this.journal = foundation.journal();
    this.systems = systems;
    this.status = parts.add(new Status(platform.scheduler()));
  }

  /**
   * Starts the metrics endpoint. It is called last in a start, so that a server that answers is
   * ready for players.
   */
  void export(MetricsSettings metrics) {
    if (metrics.enabled()) {
      parts.add(
          new Exporter(
              metrics.port(),
              platform.scheduler(),
              this::census,
              journal::isAccepting,
              System::nanoTime));
    }
  }

  /** On the tick. */
  void report(Sender reader) {
    status.lines(census(), journal.isAccepting()).forEach(reader::tell);
    systems.status().forEach(reader::tell);
  }

  @Override
  public void close() {
    parts.close();
  }

  private Census census() {
    return new Census(
        platform.players().online().size(),
        platform.worlds().loadedChunks(),
        platform.worlds().tickets(),
        systems.figure(Figure.TELEPORTS),
        systems.figure(Figure.ACTIVE_SITES),
        systems.figure(Figure.ACTIVE_RUNS),
        platform.setbacks());
  }
}
