package dev.sojourn.common.sim;

import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.platform.EventBus;
import dev.sojourn.platform.Location;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.game.GameplayEvent;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Tracks the chunks that one simulated player's client has, and keeps them loaded. */
final class SimChunkTracker implements ResourceHandle {
  private static final int VIEW_DISTANCE = 3;

  private record WorldChunk(String world, ChunkPos chunk) {
    boolean isNear(WorldChunk other) {
      return world.equals(other.world)
          && Math.abs(chunk.x() - other.chunk.x()) <= VIEW_DISTANCE
          && Math.abs(chunk.z() - other.chunk.z()) <= VIEW_DISTANCE;
    }
  }

  private final Player player;
  private final SimWorlds worlds;
  private final EventBus events;
  private final Map<WorldChunk, ResourceHandle> seen = new LinkedHashMap<>();
  private @Nullable WorldChunk centre;

  SimChunkTracker(Player player, SimWorlds worlds, EventBus events) {
    this.player = player;
    this.worlds = worlds;
    this.events = events;
  }

  void follow(Location place) {
    WorldChunk middle = new WorldChunk(place.world(), place.chunk());
    if (middle.equals(centre)) {
      return;
    }
    centre = middle;
    List<WorldChunk> near =
        place.chunk().around(VIEW_DISTANCE).stream()
            .map(chunk -> new WorldChunk(place.world(), chunk))
            .toList();
    seen.entrySet().stream()
        .filter(old -> !old.getKey().isNear(middle))
        .map(old -> Map.entry(old.getKey(), old.getValue()))
        .toList()
        .forEach(old -> forgetChunk(old.getKey(), old.getValue()));
    near.stream().filter(next -> !seen.containsKey(next)).toList().forEach(this::sendChunk);
  }

  @Override
  public void close() {
    seen.values().forEach(ResourceHandle::close);
    seen.clear();
    centre = null;
  }

  private void sendChunk(WorldChunk next) {
    seen.put(next, worlds.get(next.world()).view(next.chunk()));
    events.publish(new GameplayEvent.ChunkSent(player, next.world(), next.chunk()));
  }

  private void forgetChunk(WorldChunk old, ResourceHandle view) {
    seen.remove(old);
    view.close();
    events.publish(new GameplayEvent.ChunkForgotten(player, old.world(), old.chunk()));
  }
}
