package dev.sojourn.testkit.sim;

import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.stage.StageEvent;
import dev.sojourn.formats.block.ChunkPos;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Tracks the chunks that one simulated player's client has, and keeps them loaded. */
final class Sight implements Handle {
  private static final int VIEW_DISTANCE = 3;

  private record Seen(String world, ChunkPos chunk) {
    boolean isNear(Seen other) {
      return world.equals(other.world)
          && Math.abs(chunk.x() - other.chunk.x()) <= VIEW_DISTANCE
          && Math.abs(chunk.z() - other.chunk.z()) <= VIEW_DISTANCE;
    }
  }

  private final Player player;
  private final SimWorlds worlds;
  private final Events events;
  private final Map<Seen, Handle> seen = new LinkedHashMap<>();
  private @Nullable Seen centre;

  Sight(Player player, SimWorlds worlds, Events events) {
    this.player = player;
    this.worlds = worlds;
    this.events = events;
  }

  void follow(Location place) {
    Seen middle = new Seen(place.world(), place.chunk());
    if (middle.equals(centre)) {
      return;
    }
    centre = middle;
    List<Seen> near =
        place.chunk().around(VIEW_DISTANCE).stream()
            .map(chunk -> new Seen(place.world(), chunk))
            .toList();
    seen.entrySet().stream()
        .filter(old -> !old.getKey().isNear(middle))
        .map(old -> Map.entry(old.getKey(), old.getValue()))
        .toList()
        .forEach(old -> lose(old.getKey(), old.getValue()));
    near.stream().filter(next -> !seen.containsKey(next)).toList().forEach(this::gain);
  }

  @Override
  public void close() {
    seen.values().forEach(Handle::close);
    seen.clear();
    centre = null;
  }

  private void gain(Seen next) {
    seen.put(next, worlds.get(next.world()).view(next.chunk()));
    events.publish(new StageEvent.Watched(player, next.world(), next.chunk()));
  }

  private void lose(Seen old, Handle view) {
    seen.remove(old);
    view.close();
    events.publish(new StageEvent.Unwatched(player, old.world(), old.chunk()));
  }
}
