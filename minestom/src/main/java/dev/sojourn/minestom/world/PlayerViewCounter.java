package dev.sojourn.minestom.world;

import dev.sojourn.formats.block.ChunkPos;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import java.util.function.LongConsumer;
import net.minestom.server.entity.Player;

/** Which chunks players see. Only a view that has moved costs any work. */
final class PlayerViewCounter {
  /** By {@link ChunkPos#key}, how many views hold each chunk. */
  private final Long2IntOpenHashMap counts = new Long2IntOpenHashMap();

  private Set<View> views = Set.of();

  private record View(int centreX, int centreZ, int reach) {
    static View of(Player player) {
      // One ring more, so that pacing across a border does not load the same chunks over and over.
      int reach = player.effectiveViewDistance() + 1;
      return new View(player.getPosition().chunkX(), player.getPosition().chunkZ(), reach);
    }

    void forEachChunk(LongConsumer action) {
      for (int z = centreZ - reach; z <= centreZ + reach; z++) {
        for (int x = centreX - reach; x <= centreX + reach; x++) {
          action.accept(new ChunkPos(x, z).key());
        }
      }
    }
  }

  /** Looks where the players are now, and names each chunk that has passed out of all sight. */
  void update(Collection<Player> players, LongConsumer lost) {
    Set<View> now = new HashSet<>();
    for (Player player : players) {
      View view = View.of(player);
      if (now.add(view) && !views.contains(view)) {
        view.forEachChunk(chunk -> counts.addTo(chunk, 1));
      }
    }
    for (View view : views) {
      if (!now.contains(view)) {
        view.forEachChunk(chunk -> leave(chunk, lost));
      }
    }
    views = now;
  }

  boolean isInView(ChunkPos chunk) {
    return counts.containsKey(chunk.key());
  }

  private void leave(long chunk, LongConsumer lost) {
    if (counts.addTo(chunk, -1) == 1) {
      counts.remove(chunk);
      lost.accept(chunk);
    }
  }
}
