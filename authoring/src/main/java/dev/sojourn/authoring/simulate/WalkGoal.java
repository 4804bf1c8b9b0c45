package dev.sojourn.authoring.simulate;

import dev.sojourn.common.safety.SpotSafetyRule;
import dev.sojourn.dungeons.layout.TriggerMarker;
import dev.sojourn.dungeons.script.LineOfSightChecker;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.platform.Location;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * A place that the simulated player has to reach.
 *
 * @param radius the greatest distance from {@code centre} that can satisfy the goal, in blocks
 * @param test created only once a position that near is reachable, since creating it may be slow
 */
record WalkGoal(BlockPos centre, double radius, Supplier<Predicate<WalkerPosition>> test) {
  /** Within arm's length of a block. */
  static WalkGoal touching(BlockPos pos, LayoutCollisionMap map) {
    return new WalkGoal(pos, LayoutCollisionMap.ARM_REACH + 1, () -> map.canTouch(pos));
  }

  /** Inside a trigger's sphere and, if the trigger requires it, in line of sight of its marker. */
  static WalkGoal insideTrigger(TriggerMarker marker, LayoutCollisionMap map) {
    Predicate<BlockPos> clear = pos -> SpotSafetyRule.standard().isOpen(map.at(pos).state);
    Predicate<WalkerPosition> seen =
        position -> LineOfSightChecker.isClear(location(position), marker.pos(), clear);
    return new WalkGoal(
        marker.pos(),
        marker.options().radius(),
        () -> marker.options().lineOfSight() ? seen : any -> true);
  }

  private static Location location(WalkerPosition position) {
    return Location.standingIn("layout", position.feet())
        .plus(
            0,
            (double) Math.floorMod(position.height(), BlockWalkProperties.HEIGHT)
                / BlockWalkProperties.HEIGHT,
            0);
  }
}
