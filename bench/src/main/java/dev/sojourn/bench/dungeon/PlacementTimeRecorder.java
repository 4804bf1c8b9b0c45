package dev.sojourn.bench.dungeon;

import static net.minestom.server.MinecraftServer.THREAD_NAME_TICK;

import dev.sojourn.bench.measure.CodeNames;
import dev.sojourn.dungeons.layout.DungeonLayout;
import dev.sojourn.dungeons.layout.DungeonLayoutGenerator;
import dev.sojourn.formats.jigsaw.LayoutBlocks;
import dev.sojourn.minestom.world.PlacementJfrEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;

/** Times each call that plans or places a layout or its entities, with the flight recorder. */
final class PlacementTimeRecorder implements AutoCloseable {
  private static final String CALL = "jdk.MethodTrace";

  /** These should never run on the tick thread. If one does, all of its time is counted. */
  private static final String METHODS =
      String.join(
          ";",
          CodeNames.method(DungeonLayoutGenerator.class, "generate"),
          CodeNames.method(DungeonLayout.class, "fingerprint"),
          CodeNames.method(LayoutBlocks.class, "paint"));

  private final Recording recording = new Recording();

  /** The most that the tick's own threads spent on placement in one tick. */
  record WorstTick(double processorMillis, double clockMillis) {}

  PlacementTimeRecorder() {
    recording.enable(CALL).with("filter", METHODS).withoutStackTrace();
    recording.enable(PlacementJfrEvent.NAME);
    recording.start();
  }

  WorstTick worst(TickTimeRecorder ticks, Path dump) throws IOException {
    recording.dump(dump);
    List<RecordedEvent> steps =
        RecordingFile.readAllEvents(dump).stream()
            .filter(step -> is(CALL, step) || is(PlacementJfrEvent.NAME, step))
            .filter(step -> step.getThread().getJavaName().startsWith(THREAD_NAME_TICK))
            .toList();
    return new WorstTick(
        worstMillis(
            steps,
            ticks,
            step -> is(CALL, step) ? step.getDuration() : step.getDuration("processorTime")),
        worstMillis(steps, ticks, RecordedEvent::getDuration));
  }

  @Override
  public void close() {
    recording.close();
  }

  private static double worstMillis(
      List<RecordedEvent> steps, TickTimeRecorder ticks, Function<RecordedEvent, Duration> cost) {
    Map<Instant, Double> byTick = new HashMap<>();
    for (RecordedEvent step : steps) {
      ticks
          .tickAt(step.getStartTime())
          .ifPresent(tick -> byTick.merge(tick, cost.apply(step).toNanos() / 1e6, Double::sum));
    }
    // Each layout is placed on the tick thread, so no step at all means that the trace failed.
    return byTick.values().stream().max(Double::compare).orElse(Double.NaN);
  }

  private static boolean is(String type, RecordedEvent event) {
    return event.getEventType().getName().equals(type);
  }
}
