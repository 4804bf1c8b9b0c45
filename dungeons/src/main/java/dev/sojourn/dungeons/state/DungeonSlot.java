package dev.sojourn.dungeons.state;

import dev.sojourn.dungeons.definition.SlotGrid;
import dev.sojourn.formats.block.BlockPos;

/**
 * A place on the grid that layouts are placed on.
 *
 * @param reach how far the slot extends from its origin along x and z, in blocks
 */
public record DungeonSlot(int number, BlockPos origin, int reach) {
  private static final int COLUMNS = 2048;

  public DungeonSlot {
    if (number < 0 || reach < 1) {
      throw new IllegalArgumentException("Slot " + number + " with a reach of " + reach);
    }
  }

  static DungeonSlot of(int number, SlotGrid grid) {
    int x = Math.floorMod(number, COLUMNS) * grid.spacing();
    int z = Math.floorDiv(number, COLUMNS) * grid.spacing();
    return new DungeonSlot(number, new BlockPos(x, grid.baseY(), z), grid.reach());
  }

  /** Whether a block is inside this slot, at any height. */
  public boolean contains(BlockPos block) {
    return block.x() >= origin.x() - reach
        && block.x() < origin.x() + reach
        && block.z() >= origin.z() - reach
        && block.z() < origin.z() + reach;
  }

  boolean overlaps(DungeonSlot other) {
    int apart = reach + other.reach;
    return Math.abs(origin.x() - other.origin.x()) < apart
        && Math.abs(origin.z() - other.origin.z()) < apart;
  }
}
