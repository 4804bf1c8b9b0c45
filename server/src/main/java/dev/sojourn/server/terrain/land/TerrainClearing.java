package dev.sojourn.server.terrain.land;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkPos;

/**
 * A round piece of levelled ground, where no tree grows.
 *
 * @param centre the topmost soil in the middle
 * @param radius how far it is perfectly level, in blocks
 * @param blendWidth how many blocks more it takes to meet the natural land
 */
public record TerrainClearing(BlockPos centre, int radius, int blendWidth) {
  public int reach() {
    return radius + blendWidth;
  }

  public boolean overlaps(TerrainClearing other) {
    return distanceTo(other.centre.x(), other.centre.z()) <= reach() + other.reach();
  }

  /** Whether it may change the chunk's {@link ChunkTerrainColumns}, margin and all. */
  public boolean touches(ChunkPos chunk) {
    int range = reach() + 8 + ChunkTerrainColumns.MARGIN;
    return Math.abs(chunk.minBlockX() + 8 - centre.x()) <= range
        && Math.abs(chunk.minBlockZ() + 8 - centre.z()) <= range;
  }

  /** 1 where the ground is level, falling to 0 at the outer edge of the blend. */
  double levelWeight(int x, int z) {
    return TerrainMath.ease(distanceTo(x, z), reach(), radius);
  }

  private double distanceTo(int x, int z) {
    return TerrainMath.length(x - centre.x(), z - centre.z());
  }
}
