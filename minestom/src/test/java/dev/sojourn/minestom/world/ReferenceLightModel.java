package dev.sojourn.minestom.world;

import dev.sojourn.formats.block.BlockBox;
import dev.sojourn.formats.block.BlockPos;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.function.Function;
import net.minestom.server.instance.block.Block;
import net.minestom.server.instance.block.BlockFace;
import net.minestom.server.utils.Direction;

/** The rules of light, stated plainly over one box that knows nothing of chunks. */
record ReferenceLightModel(BlockBox box, Function<BlockPos, Block> blocks) {
  /** The top of the box is under open sky. */
  Map<BlockPos, Integer> sky() {
    Map<BlockPos, Integer> light = new HashMap<>();
    for (int x = box.minX(); x <= box.maxX(); x++) {
      for (int z = box.minZ(); z <= box.maxZ(); z++) {
        BlockPos at = new BlockPos(x, box.maxY(), z);
        light.put(at, 15);
        while (passes(at, BlockFace.BOTTOM) && absorbed(at.below()) == 0) {
          at = at.below();
          light.put(at, 15);
        }
      }
    }
    return spread(light);
  }

  Map<BlockPos, Integer> block(Iterable<BlockPos> candidates) {
    Map<BlockPos, Integer> light = new HashMap<>();
    candidates.forEach(at -> light.put(at, blocks.apply(at).registry().lightEmission()));
    return spread(light);
  }

  private Map<BlockPos, Integer> spread(Map<BlockPos, Integer> light) {
    Queue<BlockPos> open = new ArrayDeque<>(light.keySet());
    while (!open.isEmpty()) {
      BlockPos from = open.remove();
      for (BlockFace face : BlockFace.values()) {
        BlockPos to = step(from, face);
        int level = light.get(from) - Math.max(1, absorbed(to));
        if (level > light.getOrDefault(to, 0) && passes(from, face)) {
          light.put(to, level);
          open.add(to);
        }
      }
    }
    return light;
  }

  private boolean passes(BlockPos from, BlockFace face) {
    BlockPos to = step(from, face);
    return box.contains(to) && !closed(from, face) && !closed(to, face.getOppositeFace());
  }

  private boolean closed(BlockPos at, BlockFace face) {
    return absorbed(at) < 15 && blocks.apply(at).registry().occlusionShape().isFaceFull(face);
  }

  private int absorbed(BlockPos at) {
    return blocks.apply(at).registry().lightBlocked();
  }

  private static BlockPos step(BlockPos from, BlockFace face) {
    Direction way = face.toDirection();
    return from.plus(way.normalX(), way.normalY(), way.normalZ());
  }
}
