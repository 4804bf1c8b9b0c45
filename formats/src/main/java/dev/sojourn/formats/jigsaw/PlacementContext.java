package dev.sojourn.formats.jigsaw;

import dev.sojourn.formats.block.BlockPos;

/**
 * The seed, surface height and settings that all the pieces of a layout are placed with.
 *
 * @param surface the y of the first free block above the flat ground
 * @param shift how far the layout has been moved since it was planned
 */
record PlacementContext(long seed, int surface, BlockPos shift, boolean waterlogging) {
  /**
   * Where a position was when it was planned. Random numbers are seeded from this, so a moved
   * layout keeps the same blocks.
   */
  BlockPos planned(BlockPos pos) {
    return pos.minus(shift);
  }

  PlacementContext moved(BlockPos offset) {
    return new PlacementContext(seed, surface + offset.y(), shift.plus(offset), waterlogging);
  }
}
