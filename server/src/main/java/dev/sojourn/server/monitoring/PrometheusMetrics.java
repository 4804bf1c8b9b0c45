package dev.sojourn.server.monitoring;

import dev.sojourn.platform.HandleGroup;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.Scheduler;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.binder.jvm.JvmGcMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmInfoMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmThreadMetrics;
import io.micrometer.core.instrument.binder.system.FileDescriptorMetrics;
import io.micrometer.core.instrument.binder.system.ProcessorMetrics;
import io.micrometer.core.instrument.binder.system.UptimeMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * The metrics that Prometheus scrapes. The tick publishes a snapshot, and a scrape reads only that.
 */
final class PrometheusMetrics implements ResourceHandle {
  private final PrometheusMeterRegistry registry =
      new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
  private final HandleGroup running = new HandleGroup();
  private volatile MetricsSnapshot latest = new MetricsSnapshot(0, 0, 0, 0, 0, 0, 0);

  /** The snapshot supplier is called on the tick, once a second. */
  PrometheusMetrics(
      Scheduler scheduler, Supplier<MetricsSnapshot> snapshot, ServerHealthCheck health) {
    running.add(registry::close);
    measureTheJvm();
    gauge("players", "Players online", () -> latest.players());
    gauge("chunks.loaded", "Chunks in memory", () -> latest.chunks());
    gauge("tickets", "Tickets that hold chunks", () -> latest.tickets());
    gauge("sites.active", "Sites being played", () -> latest.sites());
    gauge("runs.active", "Dungeon runs under way", () -> latest.runs());
    gauge("store.up", "1 while the database takes writes", () -> health.storeAccepts() ? 1 : 0);
    gauge("tick.age.seconds", "Since the last tick", () -> health.sinceLastTick().toMillis() / 1e3);
    counter("teleports", "Random teleports", MetricsSnapshot::teleports);
    counter("movement.setbacks", "Moves that were refused", MetricsSnapshot::setbacks);
    Timer ticks =
        Timer.builder("sojourn.tick")
            .description("How long a tick works")
            .serviceLevelObjectives(
                IntStream.of(1, 2, 5, 10, 20, 35, 50, 100, 250, 1000)
                    .mapToObj(Duration::ofMillis)
                    .toArray(Duration[]::new))
            .register(registry);
    running.add(scheduler.every(1, () -> ticks.record(scheduler.lastTick())));
    running.add(scheduler.every(Scheduler.TICKS_PER_SECOND, () -> latest = snapshot.get()));
  }

  /** In Prometheus's text format. Any thread. */
  String scrape() {
    return registry.scrape();
  }

  @Override
  public void close() {
    running.close();
  }

  private void gauge(String name, String about, Supplier<Number> value) {
    Gauge.builder("sojourn." + name, value).description(about).register(registry);
  }

  private void counter(String name, String about, ToDoubleFunction<MetricsSnapshot> count) {
    FunctionCounter.builder("sojourn." + name, this, self -> count.applyAsDouble(self.latest))
        .description(about)
        .register(registry);
  }

  private void measureTheJvm() {
    JvmGcMetrics collector = new JvmGcMetrics();
    running.add(collector::close);
    List.of(
            collector,
            new JvmInfoMetrics(),
            new JvmMemoryMetrics(),
            new JvmThreadMetrics(),
            new ProcessorMetrics(),
            new FileDescriptorMetrics(),
            new UptimeMetrics())
        .forEach(binder -> binder.bindTo(registry));
  }
}
