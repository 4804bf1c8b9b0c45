package dev.sojourn.minestom.player;

import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.PlayerEvent;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.stage.StageEvent;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.minestom.game.Listeners;
import dev.sojourn.minestom.game.Places;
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
 * Publishes {@link StageEvent.Watched} and {@link StageEvent.Unwatched}, strictly alternating for
 * each chunk. Minestom's own events do not pair up: it reports chunks that it never sent, and not
 * those lost to a respawn, a change of instance or an unload. They also come in the middle of its
 * own work, so each is handled later in the tick.
 */
public final class Watches implements Handle {
  /** Minestom still sends a queued chunk when the player is far away; the client drops it. */
  private static final int SLACK_CHUNKS = 2;

  private final MinestomPlayers players;
  private final Scheduler scheduler;
  private final Events events;
  private final Places places;
  private final Map<Player, Set<Seen>> seen = new HashMap<>();
  private final Map<Seen, List<Player>> watchers = new HashMap<>();
  private final Handles attached = new Handles();

  private record Seen(String world, ChunkPos chunk) {}

  public Watches(
      ServerProcess process,
      MinestomPlayers players,
      Scheduler scheduler,
      Events events,
      Places places) {
    this.players = players;
    this.scheduler = scheduler;
    this.events = events;
    this.places = places;
    attached.add(
        Listeners.of(process, "watches")
            .on(PlayerChunkLoadEvent.class, this::sent)
            .on(PlayerChunkUnloadEvent.class, this::withdrawn)
            .on(InstanceChunkUnloadEvent.class, this::unloaded)
            .on(PlayerRespawnEvent.class, event -> later(event.getPlayer(), this::unwatchAll))
            .on(RemoveEntityFromInstanceEvent.class, this::leftInstance));
    attached.add(events.on(PlayerEvent.Quit.class, quit -> forget(quit.player())));
  }

  @Override
  public void close() {
    attached.close();
  }

  private void sent(PlayerChunkLoadEvent event) {
    Pos at = event.getPlayer().getPosition();
    int distance =
        Math.max(
            Math.abs(event.getChunkX() - at.chunkX()), Math.abs(event.getChunkZ() - at.chunkZ()));
    if (distance <= event.getPlayer().effectiveViewDistance() + SLACK_CHUNKS) {
      Seen chunk = seen(event.getInstance(), event.getChunkX(), event.getChunkZ());
      later(event.getPlayer(), player -> watch(player, chunk));
    }
  }

  private void withdrawn(PlayerChunkUnloadEvent event) {
    if (players.of(event.getPlayer()).isPresent()) {
      Seen chunk = seen(event.getInstance(), event.getChunkX(), event.getChunkZ());
      later(event.getPlayer(), player -> unwatch(player, chunk));
    }
  }

  private void unloaded(InstanceChunkUnloadEvent event) {
    Seen chunk = seen(event.getInstance(), event.getChunkX(), event.getChunkZ());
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

  private Seen seen(Instance instance, int x, int z) {
    return new Seen(places.idOf(instance), new ChunkPos(x, z));
  }

  private void watch(Player player, Seen chunk) {
    if (seen.computeIfAbsent(player, first -> new HashSet<>()).add(chunk)) {
      watchers.computeIfAbsent(chunk, first -> new ArrayList<>(1)).add(player);
      events.publish(new StageEvent.Watched(player, chunk.world(), chunk.chunk()));
    }
  }

  private void unwatch(Player player, Seen chunk) {
    Set<Seen> chunks = seen.get(player);
    if (chunks != null && chunks.remove(chunk)) {
      strikeOff(player, chunk);
      events.publish(new StageEvent.Unwatched(player, chunk.world(), chunk.chunk()));
    }
  }

  private List<Player> watchersOf(Seen chunk) {
    return List.copyOf(watchers.getOrDefault(chunk, List.of()));
  }

  private void strikeOff(Player player, Seen chunk) {
    watchers.computeIfPresent(chunk, (_, all) -> all.remove(player) && all.isEmpty() ? null : all);
  }

  private void forget(Player player) {
    seen.getOrDefault(player, Set.of()).forEach(chunk -> strikeOff(player, chunk));
    seen.remove(player);
  }

  private void unwatchAll(Player player) {
    List.copyOf(seen.getOrDefault(player, Set.of())).forEach(chunk -> unwatch(player, chunk));
  }
}
