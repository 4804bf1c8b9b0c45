package dev.sojourn.bench.dungeon;

import dev.sojourn.bench.measure.SortedMeasurements;
import java.time.Instant;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import net.minestom.server.MinecraftServer;
import net.minestom.server.event.EventListener;
import net.minestom.server.event.server.ServerTickMonitorEvent;

/** Records the running server's tick times, from its creation until it is closed. */
final class TickTimeRecorder implements AutoCloseable {
  private final NavigableMap<Instant, Double> millisByEnd = new ConcurrentSkipListMap<>();
  private final EventListener<ServerTickMonitorEvent> listener =
      EventListener.of(
          ServerTickMonitorEvent.class,
          tick -> millisByEnd.put(Instant.now(), tick.getTickMonitor().getTickTime()));
  private final Instant start = Instant.now();

  TickTimeRecorder() {
    MinecraftServer.getGlobalEventHandler().addListener(listener);
  }

  static void awaitTicks(int count) {
    try (TickTimeRecorder ticks = new TickTimeRecorder()) {
      InProcessClient.await(count + " ticks", () -> ticks.millisByEnd.size() >= count);
    }
  }

  double percentileMillis(double percent) {
    return new SortedMeasurements(List.copyOf(millisByEnd.values())).percentile(percent);
  }

  /** The end time of the tick that was running at {@code time}, if that tick was recorded. */
  Optional<Instant> tickAt(Instant time) {
    return time.isBefore(start)
        ? Optional.empty()
        : Optional.ofNullable(millisByEnd.ceilingKey(time));
  }

  @Override
  public void close() {
    MinecraftServer.getGlobalEventHandler().removeListener(listener);
  }
}
