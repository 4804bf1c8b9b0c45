package dev.sojourn.dungeons.state;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.platform.Location;

/** Where a run was entered from, and so where its members return to. */
public record DungeonEntrance(String world, BlockPos feet) {
  public static DungeonEntrance at(Location location) {
    return new DungeonEntrance(location.world(), location.block());
  }

  public Location location() {
    return StandingLocations.on(world, feet);
  }

  @Override
  public String toString() {
    return world + " " + feet;
  }
}
