package dev.sojourn.core.dungeon.session;

import dev.sojourn.core.dungeon.definition.Grid;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.formats.block.BlockPos;

/**
 * A place on the grid of the dungeon world.
 *
 * @param reach how far the slot extends from its origin along x and z, in blocks
 */
public record Slot(int number, BlockPos origin, int reach) {
  private static final int COLUMNS = 2048;

  public Slot {
    if (number < 0 || reach < 1) {
      throw new IllegalArgumentException("Slot " + number + " with a reach of " + reach);
    }
  }

  static Slot of(int number, Grid grid) {
    int x = Math.floorMod(number, COLUMNS) * grid.spacing();
    int z = Math.floorDiv(number, COLUMNS) * grid.spacing();
    return new Slot(number, new BlockPos(x, grid.baseY(), z), grid.reach());
  }

  /** Whether a location is inside this slot, at any height. */
  public boolean holds(Location place) {
    BlockPos block = place.block();
    return place.world().equals(Scenery.VOID_WORLD)
        && block.x() >= origin.x() - reach
        && block.x() < origin.x() + reach
        && block.z() >= origin.z() - reach
        && block.z() < origin.z() + reach;
  }

  boolean overlaps(Slot other) {
    int apart = reach + other.reach;
    return Math.abs(origin.x() - other.origin.x()) < apart
        && Math.abs(origin.z() - other.origin.z()) < apart;
  }
}
