package dev.sojourn.minestom.player;

import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.minestom.bridge.EventListenerGroup;
import dev.sojourn.minestom.world.MinestomWorlds;
import dev.sojourn.platform.EventBus;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.PlayerEvent;
import dev.sojourn.platform.Scheduler;
import dev.sojourn.platform.game.GameplayEvent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import net.minestom.server.ServerProcess;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Entity;
import net.minestom.server.event.instance.InstanceChunkUnloadEvent;
import net.minestom.server.event.instance.RemoveEntityFromInstanceEvent;
import net.minestom.server.event.player.PlayerChunkLoadEvent;
import net.minestom.server.event.player.PlayerChunkUnloadEvent;
import net.minestom.server.event.player.PlayerRespawnEvent;
import net.minestom.server.instance.Instance;

/**
 * Publishes {@link GameplayEvent.ChunkSent} and {@link GameplayEvent.ChunkForgotten}, strictly
 * alternating for each chunk. Minestom's own events do not pair up: it reports chunks that it never
 * sent, and not those lost to a respawn, a change of instance or an unload. They also come in the
 * middle of its own work, so each is handled later in the tick.
 */
public final class ChunkWatchTracker extends EventListenerGroup {
  /** Minestom still sends a queued chunk when the player is far away; the client drops it. */
  private static final int SLACK_CHUNKS = 2;

  private final MinestomPlayers players;
  private final Scheduler scheduler;
  private final EventBus events;
  private final MinestomWorlds worlds;
  private final Map<Player, Set<WorldChunk>> seen = new HashMap<>();
  private final Map<WorldChunk, List<Player>> watchers = new HashMap<>();

  private record WorldChunk(String world, ChunkPos chunk) {}

  public ChunkWatchTracker(
      ServerProcess process,
      MinestomPlayers players,
      Scheduler scheduler,
      EventBus events,
      MinestomWorlds worlds) {
    super(process, "chunk-watches");
    this.players = players;
    this.scheduler = scheduler;
    this.events = events;
    this.worlds = worlds;
    on(PlayerChunkLoadEvent.class, this::onPlayerChunkLoad);
    on(PlayerChunkUnloadEvent.class, this::onPlayerChunkUnload);
    on(InstanceChunkUnloadEvent.class, this::unloaded);
    on(PlayerRespawnEvent.class, event -> later(event.getPlayer(), this::unwatchAll));
    on(RemoveEntityFromInstanceEvent.class, this::leftInstance);
    attach(events.on(PlayerEvent.Quit.class, quit -> forget(quit.player())));
  }

  private void onPlayerChunkLoad(PlayerChunkLoadEvent event) {
    Pos at = event.getPlayer().getPosition();
    int distance =
        Math.max(
            Math.abs(event.getChunkX() - at.chunkX()), Math.abs(event.getChunkZ() - at.chunkZ()));
    if (distance <= event.getPlayer().effectiveViewDistance() + SLACK_CHUNKS) {
      WorldChunk chunk = seen(event.getInstance(), event.getChunkX(), event.getChunkZ());
      later(event.getPlayer(), player -> watch(player, chunk));
    }
  }

  private void onPlayerChunkUnload(PlayerChunkUnloadEvent event) {
    if (players.of(event.getPlayer()).isPresent()) {
      WorldChunk chunk = seen(event.getInstance(), event.getChunkX(), event.getChunkZ());
      later(event.getPlayer(), player -> unwatch(player, chunk));
    }
  }

  private void unloaded(InstanceChunkUnloadEvent event) {
    WorldChunk chunk = seen(event.getInstance(), event.getChunkX(), event.getChunkZ());
    scheduler.global().execute(() -> watchersOf(chunk).forEach(player -> unwatch(player, chunk)));
  }

  private void leftInstance(RemoveEntityFromInstanceEvent event) {
    if (players.of(event.getEntity()).isPresent()) {
      later(event.getEntity(), this::unwatchAll);
    }
  }

  /** The player is looked up late, because their first chunks are sent just before they join. */
  private void later(Entity entity, Consumer<Player> action) {
    scheduler.global().execute(() -> players.of(entity).ifPresent(action));
  }

  private WorldChunk seen(Instance instance, int x, int z) {
    return new WorldChunk(worlds.idOf(instance), new ChunkPos(x, z));
  }

  private void watch(Player player, WorldChunk chunk) {
    if (seen.computeIfAbsent(player, first -> new HashSet<>()).add(chunk)) {
      watchers.computeIfAbsent(chunk, first -> new ArrayList<>(1)).add(player);
      events.publish(new GameplayEvent.ChunkSent(player, chunk.world(), chunk.chunk()));
    }
  }

  private void unwatch(Player player, WorldChunk chunk) {
    Set<WorldChunk> chunks = seen.get(player);
    if (chunks != null && chunks.remove(chunk)) {
      removeWatcher(player, chunk);
      events.publish(new GameplayEvent.ChunkForgotten(player, chunk.world(), chunk.chunk()));
    }
  }

  private List<Player> watchersOf(WorldChunk chunk) {
    return List.copyOf(watchers.getOrDefault(chunk, List.of()));
  }

  private void removeWatcher(Player player, WorldChunk chunk) {
    watchers.computeIfPresent(chunk, (_, all) -> all.remove(player) && all.isEmpty() ? null : all);
  }

  private void forget(Player player) {
    seen.getOrDefault(player, Set.of()).forEach(chunk -> removeWatcher(player, chunk));
    seen.remove(player);
  }

  private void unwatchAll(Player player) {
    List.copyOf(seen.getOrDefault(player, Set.of())).forEach(chunk -> unwatch(player, chunk));
  }
}
