package dev.sojourn.core.dungeon.session;

import dev.sojourn.core.platform.Location;
import dev.sojourn.formats.block.BlockPos;

/** Converts a block position into the exact location at which to place a player. */
final class Feet {
  /** In blocks. A client that starts exactly on a floor's surface can be judged to be inside it. */
  private static final double CLEARANCE = 0.02;

  private Feet() {}

  static Location on(String world, BlockPos feet) {
    return Location.standingIn(world, feet).plus(0, CLEARANCE, 0);
  }
}
