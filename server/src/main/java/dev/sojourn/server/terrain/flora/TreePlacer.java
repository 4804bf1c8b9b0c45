package dev.sojourn.server.terrain.flora;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.server.terrain.land.PositionalRandom;

/**
 * Places the part of one tree that lies in one chunk. Coordinates count from the soil under the
 * trunk. The chunk's contents never affect the random sequence, so every chunk grows the same tree.
 */
final class TreePlacer {
  private final ChunkContent chunk;
  private final BlockPos root;
  private final PositionalRandom random;
  private final BlockState log;
  private final BlockState leaves;

  TreePlacer(ChunkContent chunk, BlockPos root, PositionalRandom random, String wood) {
    this.chunk = chunk;
    this.root = root;
    this.random = random;
    this.log = BlockState.of(wood + "_log");
    this.leaves = BlockState.of(wood + "_leaves").with("persistent", "true");
  }

  void trunk(int x, int z, int fromY, int toY) {
    for (int y = fromY; y <= toY; y++) {
      chunk.set(root.x() + x, root.y() + y, root.z() + z, log, null);
    }
  }

  /**
   * A round layer of leaves with a ragged edge. It reaches no further than the radius's whole part.
   */
  void foliage(int centreX, int y, int centreZ, double radius) {
    int reach = (int) radius;
    double solid = Math.max(1, (radius - 0.6) * (radius - 0.6));
    for (int z = -reach; z <= reach; z++) {
      for (int x = -reach; x <= reach; x++) {
        int square = x * x + z * z;
        if (square <= radius * radius && (square <= solid || random.chance(0.7))) {
          fillAir(centreX + x, y, centreZ + z, leaves);
        }
      }
    }
  }

  /** Layers of leaves, one above the other. */
  void crown(int x, int bottom, int z, double... radii) {
    for (int layer = 0; layer < radii.length; layer++) {
      foliage(x, bottom + layer, z, radii[layer]);
    }
  }

  /** Leaves that trail from under a crown. */
  void hangingLeaves(int y, int strands) {
    for (int strand = 0; strand < strands; strand++) {
      int out = random.chance(0.5) ? 2 : -2;
      int along = random.between(-2, 2);
      boolean eastWest = random.chance(0.5);
      for (int drop = random.between(0, 1); drop >= 0; drop--) {
        fillAir(eastWest ? out : along, y - drop, eastWest ? along : out, leaves);
      }
    }
  }

  private void fillAir(int dx, int dy, int dz, BlockState state) {
    int x = root.x() + dx;
    int y = root.y() + dy;
    int z = root.z() + dz;
    if (chunk.block(x, y, z).isAir()) {
      chunk.set(x, y, z, state, null);
    }
  }
}
