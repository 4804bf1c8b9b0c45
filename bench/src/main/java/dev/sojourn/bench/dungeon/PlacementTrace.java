package dev.sojourn.bench.dungeon;

import dev.sojourn.core.dungeon.layout.Architect;
import dev.sojourn.core.dungeon.run.Furnishings;
import dev.sojourn.formats.jigsaw.Placement;
import dev.sojourn.minestom.world.MinestomScenery;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;

/** Times each call that plans, raises, paints or furnishes a layout, with the flight recorder. */
final class PlacementTrace implements AutoCloseable {
  private static final String EVENT = "jdk.MethodTrace";
  private static final String METHODS =
      String.join(
          ";",
          Architect.class.getName() + "::draft",
          MinestomScenery.class.getName() + "::raise",
          Placement.class.getName() + "::paint",
          Furnishings.class.getName() + "::tick");

  private final Recording recording = new Recording();

  PlacementTrace() {
    recording.enable(EVENT).with("filter", METHODS).withoutStackTrace();
    recording.start();
  }

  /** The most that the tick's own threads spent in those calls in one of these ticks. */
  double worstMillis(Ticks ticks, Path dump) throws IOException {
    recording.dump(dump);
    Map<Instant, Double> byTick = new HashMap<>();
    for (RecordedEvent call : RecordingFile.readAllEvents(dump)) {
      if (call.getEventType().getName().equals(EVENT)
          && call.getThread().getJavaName().startsWith("Ms-Tick")) {
        ticks
            .tickAt(call.getStartTime())
            .ifPresent(tick -> byTick.merge(tick, call.getDuration().toNanos() / 1e6, Double::sum));
      }
    }
    // Each run is raised on the tick, so no call at all means that the trace failed.
    return byTick.values().stream().max(Double::compare).orElse(Double.NaN);
  }

  @Override
  public void close() {
    recording.close();
  }
}
