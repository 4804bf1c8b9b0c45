package dev.sojourn.server.terrain.land;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkPos;

/**
 * A round piece of levelled ground, where no tree grows.
 *
 * @param centre the topmost soil in the middle
 * @param radius how far it is perfectly level, in blocks
 * @param verge how many blocks more it takes to meet the natural land
 */
public record Clearing(BlockPos centre, int radius, int verge) {
  public int reach() {
    return radius + verge;
  }

  public boolean overlaps(Clearing other) {
    return distanceTo(other.centre.x(), other.centre.z()) <= reach() + other.reach();
  }

  /** Whether it may change the chunk's {@link Ground}, margin and all. */
  public boolean touches(ChunkPos chunk) {
    int range = reach() + 8 + Ground.MARGIN;
    return Math.abs(chunk.minBlockX() + 8 - centre.x()) <= range
        && Math.abs(chunk.minBlockZ() + 8 - centre.z()) <= range;
  }

  /** 1 where the ground is level, falling to 0 at the outer edge of the blend. */
  double pull(int x, int z) {
    return Curves.ease(distanceTo(x, z), reach(), radius);
  }

  private double distanceTo(int x, int z) {
    return Curves.length(x - centre.x(), z - centre.z());
  }
}
