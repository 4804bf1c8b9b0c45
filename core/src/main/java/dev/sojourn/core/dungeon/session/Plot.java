package dev.sojourn.core.dungeon.session;

import dev.sojourn.core.platform.Location;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.formats.block.BlockPos;

/**
 * All that it takes to raise a run's layout again, and to set a player down in it.
 *
 * @param fingerprint of the layout as first planned, to notice a pack that has changed since
 * @param arrival the block of the feet
 * @param yaw the way that a player faces there, in degrees
 */
public record Plot(Slot slot, long seed, int fingerprint, BlockPos arrival, int yaw) {
  public Location arrivalPoint() {
    return Feet.on(Scenery.VOID_WORLD, arrival).facing(yaw, 0);
  }
}
