package dev.sojourn.gameplay.companion;

import dev.sojourn.common.safety.SpotSafetyRule;
import dev.sojourn.platform.Location;
import dev.sojourn.platform.World;
import java.util.Optional;

/** Finds where to place a follower: on safe ground close to its leader, and out of their way. */
final class CompanionSpotFinder {
  /** In blocks, the best first. */
  private static final double[] DISTANCES = {2, 1, 0};

  /** In degrees from straight behind the leader. */
  private static final int[] TURNS = {0, 45, -45, 90, -90, 135, -135, 180};

  private static final int[] HEIGHTS = {0, 1, -1};

  private CompanionSpotFinder() {}

  /** Empty while the leader flies, swims, or stands among chunks that have not loaded. */
  static Optional<Location> findNear(World world, Location leader) {
    SpotSafetyRule rule = SpotSafetyRule.standard();
    for (double distance : DISTANCES) {
      for (int turn : TURNS) {
        double angle = Math.toRadians(leader.yaw() + turn);
        double dx = Math.sin(angle) * distance;
        double dz = -Math.cos(angle) * distance;
        // A spot behind a wall could be safe but in another room.
        if (rule.isOpenAt(world, leader.plus(dx / 2, 1, dz / 2).block())) {
          for (int height : HEIGHTS) {
            Location feet = leader.plus(dx, height, dz);
            if (rule.isSafe(world, feet.block())) {
              return Optional.of(Location.standingIn(leader.world(), feet.block()));
            }
          }
        }
      }
    }
    return Optional.empty();
  }
}
