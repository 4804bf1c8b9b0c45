package dev.sojourn.formats.jigsaw;

import dev.sojourn.formats.block.Box;
import dev.sojourn.formats.block.ChunkPos;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;

/** The space left for pieces: a box, minus the boxes already taken, which are indexed by chunk. */
final class Space {
  private final Box limit;
  private final Budget budget;
  private final Long2ObjectMap<List<Box>> taken = new Long2ObjectOpenHashMap<>();

  Space(Box limit, Budget budget) {
    this.limit = limit;
    this.budget = budget;
  }

  boolean fits(Box box) {
    if (!limit.contains(box)) {
      return false;
    }
    for (ChunkPos chunk : box.chunks()) {
      List<Box> neighbours = taken.getOrDefault(chunk.key(), List.of());
      budget.spend(1L + neighbours.size());
      for (Box neighbour : neighbours) {
        if (neighbour.intersects(box)) {
          return false;
        }
      }
    }
    return true;
  }

  void take(Box box) {
    for (ChunkPos chunk : box.chunks()) {
      taken.computeIfAbsent(chunk.key(), unused -> new ArrayList<>()).add(box);
    }
  }
}
