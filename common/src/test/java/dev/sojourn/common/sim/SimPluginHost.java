package dev.sojourn.common.sim;

import dev.sojourn.common.storage.RecordStore;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.World;
import dev.sojourn.platform.Worlds;
import dev.sojourn.platform.plugin.ChunkLoadThrottle;
import dev.sojourn.platform.plugin.WorldListChangedEvent;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A simulated Paper, Folia or Spigot server, with its worlds as a plugin sees them. */
public final class SimPluginHost implements Worlds {
  /** Which server it is like. */
  public enum Kind {
    /** One tick thread, and chunks load off it. */
    PAPER,
    /** Regions tick on separate threads, and chunks load off those threads. */
    FOLIA,
    /** One tick thread, which stands still for each load. */
    SPIGOT
  }

  /** A load for which the tick stood still. */
  public record BlockingLoad(long tick, ChunkPos chunk) {}

  private final Kind kind;
  private final SimPlatform platform;
  private final Map<String, SimPluginWorld> loaded = new LinkedHashMap<>();
  private final ChunkLoadThrottle loadThrottle = new ChunkLoadThrottle(this::nanoTime);
  private final List<BlockingLoad> blockingLoads = new ArrayList<>();
  private Duration loadTime = Duration.ofMillis(1);
  private long nanosBlocked;

  /** Only the first of the worlds is loaded. */
  public SimPluginHost(Kind kind, List<SimWorldSpec> worlds, SimClock clock) {
    this.kind = kind;
    platform =
        new SimPlatform(
            kind == Kind.FOLIA ? SimThreading.REGIONS : SimThreading.SINGLE, worlds, clock);
    platform.scheduler().every(1, loadThrottle::tick);
    load(worlds.getFirst().id());
  }

  public Kind kind() {
    return kind;
  }

  /** Every other port, and the worlds as the server itself has them. */
  public SimPlatform platform() {
    return platform;
  }

  @Override
  public List<World> all() {
    return List.copyOf(loaded.values());
  }

  public SimPluginWorld world(String id) {
    return Objects.requireNonNull(loaded.get(id), id);
  }

  public SimPluginWorld load(String id) {
    loaded.put(id, new SimPluginWorld(platform.worlds().get(id), this, platform.scheduler()));
    announce(id);
    return world(id);
  }

  public void unload(String id) {
    world(id).close();
    loaded.remove(id);
    announce(id);
  }

  public RecordStore connect(SimDatabase database) {
    return new SimRecordStore(database, platform.scheduler().offThread());
  }

  /** As {@link System#nanoTime}: it moves with the ticks, and while a load blocks one. */
  public long nanoTime() {
    return platform.scheduler().now() * 50_000_000 + nanosBlocked;
  }

  /** How long each blocking load takes from now on. */
  public void setLoadTime(Duration time) {
    loadTime = time;
  }

  public List<BlockingLoad> blockingLoads() {
    return List.copyOf(blockingLoads);
  }

  ResourceHandle blockFor(ChunkPos chunk, Runnable load) {
    return loadThrottle.submit(() -> {
      nanosBlocked += loadTime.toNanos();
      blockingLoads.add(new BlockingLoad(platform.scheduler().now(), chunk));
      load.run();
    });
  }

  private void announce(String id) {
    platform
        .scheduler()
        .global()
        .execute(() -> platform.events().publish(new WorldListChangedEvent(id)));
  }
}
