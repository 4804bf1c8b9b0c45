package dev.sojourn.dungeons.run;

import dev.sojourn.common.safety.SafetyResult;
import dev.sojourn.common.safety.SpotSafetyRule;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.platform.HandleGroup;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.World;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Makes sure that a layout's arrival point is loaded and safe before anyone is teleported to it.
 */
public final class ArrivalSafetyChecker {
  private static final Logger LOG = LoggerFactory.getLogger(ArrivalSafetyChecker.class);

  private final World world;
  private final SpotSafetyRule rule;

  public ArrivalSafetyChecker(World world, SpotSafetyRule rule) {
    this.world = world;
    this.rule = rule;
  }

  /**
   * Loads the arrival point and checks it. If it is unsafe, the layout is restored and the same
   * spot is checked again.
   *
   * @return keeps the arrival loaded; closing it early means that neither callback runs
   */
  public ResourceHandle prepare(
      PlacedDungeonLayout placedDungeonLayout, Runnable safe, Runnable failed) {
    HandleGroup tickets = new HandleGroup();
    Runnable giveUp =
        () -> {
          LOG.warn(
              "The arrival of {} at {} is not safe, even after restoring its layout",
              placedDungeonLayout.dungeon().id(),
              placedDungeonLayout.runPlacement().arrival());
          failed.run();
        };
    Runnable restore =
        () -> {
          placedDungeonLayout.restore();
          tickets.add(loadAndCheck(placedDungeonLayout.runPlacement().arrival(), safe, giveUp));
        };
    tickets.add(loadAndCheck(placedDungeonLayout.runPlacement().arrival(), safe, restore));
    return tickets;
  }

  private ResourceHandle loadAndCheck(BlockPos feet, Runnable safe, Runnable unsafe) {
    return world.addTicket(
        feet.chunk(),
        load -> (load == World.LoadResult.LOADED && isSafe(feet) ? safe : unsafe).run());
  }

  private boolean isSafe(BlockPos feet) {
    return world
        .chunk(feet.chunk())
        .filter(chunk -> rule.judge(chunk, feet) instanceof SafetyResult.Safe)
        .isPresent();
  }
}
