package dev.sojourn.dungeons.state;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.platform.Location;

/** Converts a block position into the exact location at which to place a player. */
public final class StandingLocations {
  /** In blocks. A client that starts exactly on a floor's surface can be judged to be inside it. */
  private static final double CLEARANCE = 0.02;

  private StandingLocations() {}

  public static Location on(String world, BlockPos feet) {
    return Location.standingIn(world, feet).plus(0, CLEARANCE, 0);
  }
}
