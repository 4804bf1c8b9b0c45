package dev.sojourn.gameplay.companion;

import dev.sojourn.common.safety.SafetyResult;
import dev.sojourn.common.safety.SpotSafetyRule;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkView;
import dev.sojourn.platform.Location;
import dev.sojourn.platform.Worlds;
import java.util.Optional;

/** Finds where to place a follower: on safe ground close to its leader, and out of their way. */
public final class CompanionSpotFinder {
  /** In blocks, the best first. */
  private static final double[] DISTANCES = {2, 1, 0};

  /** In degrees from straight behind the leader. */
  private static final int[] TURNS = {0, 45, -45, 90, -90, 135, -135, 180};

  private static final int[] HEIGHTS = {0, 1, -1};

  private final Worlds worlds;
  private final SpotSafetyRule rule;

  public CompanionSpotFinder(Worlds worlds, SpotSafetyRule rule) {
    this.worlds = worlds;
    this.rule = rule;
  }

  /** Empty while the leader flies, swims, or stands among chunks that have not loaded. */
  Optional<Location> findNear(Location leader) {
    for (double distance : DISTANCES) {
      for (int turn : TURNS) {
        double angle = Math.toRadians(leader.yaw() + turn);
        double dx = Math.sin(angle) * distance;
        double dz = -Math.cos(angle) * distance;
        // A spot behind a wall could be safe but in another room.
        if (isOpen(leader.plus(dx / 2, 1, dz / 2))) {
          for (int height : HEIGHTS) {
            Location feet = leader.plus(dx, height, dz);
            if (isSafe(feet)) {
              return Optional.of(Location.standingIn(leader.world(), feet.block()));
            }
          }
        }
      }
    }
    return Optional.empty();
  }

  private boolean isSafe(Location feet) {
    return chunk(feet)
        .filter(chunk -> rule.judge(chunk, feet.block()) instanceof SafetyResult.Safe)
        .isPresent();
  }

  private boolean isOpen(Location at) {
    BlockPos pos = at.block();
    return chunk(at)
        .filter(chunk -> rule.isOpen(chunk.block(pos.x(), pos.y(), pos.z())))
        .isPresent();
  }

  private Optional<ChunkView> chunk(Location at) {
    return worlds.find(at.world()).flatMap(world -> world.chunk(at.chunk()));
  }
}
