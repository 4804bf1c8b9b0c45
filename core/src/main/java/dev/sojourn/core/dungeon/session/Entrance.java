package dev.sojourn.core.dungeon.session;

import dev.sojourn.core.platform.Location;
import dev.sojourn.formats.block.BlockPos;

/** Where a run was entered from, and so where its members return to. */
public record Entrance(String world, BlockPos feet) {
  public static Entrance at(Location location) {
    return new Entrance(location.world(), location.block());
  }

  public Location location() {
    return Feet.on(world, feet);
  }

  @Override
  public String toString() {
    return world + " " + feet;
  }
}
