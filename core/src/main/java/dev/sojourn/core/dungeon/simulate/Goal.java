package dev.sojourn.core.dungeon.simulate;

import dev.sojourn.core.dungeon.layout.Tripwire;
import dev.sojourn.core.dungeon.script.Sight;
import dev.sojourn.core.ground.SafetyRule;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.formats.block.BlockPos;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * A place that the simulated player has to reach.
 *
 * @param radius the greatest distance from {@code centre} that can satisfy the goal, in blocks
 * @param test created only once a position that near is reachable, since creating it may be slow
 */
record Goal(BlockPos centre, double radius, Supplier<Predicate<Stance>> test) {
  /** Within arm's length of a block. */
  static Goal touching(BlockPos pos, Terrain terrain) {
    return new Goal(pos, Terrain.ARM + 1, () -> terrain.canTouch(pos));
  }

  /** Inside a trigger's sphere and, if the trigger requires it, in line of sight of its marker. */
  static Goal tripping(Tripwire wire, Terrain terrain, SafetyRule rule) {
    Predicate<BlockPos> clear = pos -> rule.isOpen(terrain.at(pos).state);
    Predicate<Stance> seen = stance -> Sight.isClear(location(stance), wire.pos(), clear);
    return new Goal(
        wire.pos(),
        wire.options().radius(),
        () -> wire.options().lineOfSight() ? seen : any -> true);
  }

  private static Location location(Stance stance) {
    return Location.standingIn(Scenery.VOID_WORLD, stance.feet())
        .plus(0, (double) Math.floorMod(stance.height(), Cell.HEIGHT) / Cell.HEIGHT, 0);
  }
}
