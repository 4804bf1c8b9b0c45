package dev.sojourn.authoring.simulate;

import dev.sojourn.dungeons.layout.DungeonLayout;
import dev.sojourn.formats.block.BlockBox;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.jigsaw.LayoutBlocks;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The collision data of one layout's blocks, placed as the server places them. Each chunk is
 * computed when first needed.
 */
final class LayoutCollisionMap {
  /** In blocks, measured along a path that passes through no wall. */
  static final int ARM_REACH = 4;

  private final LayoutBlocks blocks;
  private final BlockBox bounds;
  private final Function<BlockState, BlockWalkProperties> cells;
  private final int chunksAcross;
  private final BlockWalkProperties[] @Nullable [] chunks;

  LayoutCollisionMap(DungeonLayout layout, Function<BlockState, BlockWalkProperties> cells) {
    this.blocks = layout.blocks();
    this.bounds = layout.bounds();
    this.cells = cells;
    this.chunksAcross = (bounds.maxX() >> 4) - (bounds.minX() >> 4) + 1;
    this.chunks = new BlockWalkProperties[bounds.chunks().size()][];
  }

  int lowestY() {
    return bounds.minY();
  }

  BlockWalkProperties at(BlockPos pos) {
    return at(pos.x(), pos.y(), pos.z());
  }

  BlockWalkProperties at(int x, int y, int z) {
    return bounds.contains(new BlockPos(x, y, z))
        ? chunk(x, z)[index(x, y, z)]
        : BlockWalkProperties.AIR;
  }

  void clear(BlockPos pos) {
    chunk(pos.x(), pos.z())[index(pos.x(), pos.y(), pos.z())] = BlockWalkProperties.AIR;
  }

  /** Whether a block is within arm's length, with no wall between. */
  Predicate<WalkerPosition> canTouch(BlockPos target) {
    Set<BlockPos> reach = new HashSet<>(Set.of(target));
    List<BlockPos> edge = List.of(target);
    for (int step = 0; step < ARM_REACH; step++) {
      edge =
          edge.stream()
              .flatMap(BlockPos::neighbours)
              .filter(pos -> !at(pos).isWall() && reach.add(pos))
              .toList();
    }
    return position -> reach.contains(position.feet()) || reach.contains(position.feet().above());
  }

  private BlockWalkProperties[] chunk(int x, int z) {
    int slot = ((z >> 4) - (bounds.minZ() >> 4)) * chunksAcross + (x >> 4) - (bounds.minX() >> 4);
    BlockWalkProperties[] chunk = chunks[slot];
    if (chunk == null) {
      chunk = paint(ChunkPos.containing(x, z));
      chunks[slot] = chunk;
    }
    return chunk;
  }

  private BlockWalkProperties[] paint(ChunkPos pos) {
    BlockWalkProperties[] chunk = new BlockWalkProperties[(bounds.maxY() - bounds.minY() + 1) << 8];
    Arrays.fill(chunk, BlockWalkProperties.AIR);
    blocks.paint(
        pos,
        (x, y, z, state, data) -> {
          if (y >= bounds.minY() && y <= bounds.maxY()) {
            chunk[index(x, y, z)] = cells.apply(state);
          }
        });
    return chunk;
  }

  private int index(int x, int y, int z) {
    return (y - bounds.minY()) << 8 | (z & 15) << 4 | (x & 15);
  }
}
