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

  private final SpotSafetyRule rule;

  public ArrivalSafetyChecker(SpotSafetyRule rule) {
    this.rule = rule;
  }

  /**
   * Loads the arrival point and checks it. If it is unsafe, the layout is restored and the same
   * spot is checked again.
   *
   * @return keeps the arrival loaded; closing it early means that neither callback runs
   */
  public ResourceHandle prepare(PlacedDungeonLayout placed, Runnable safe, Runnable failed) {
    HandleGroup tickets = new HandleGroup();
    Runnable giveUp =
        () -> {
          LOG.warn(
              "The arrival of {} at {} is not safe, even after restoring its layout",
              placed.dungeon().id(),
              placed.runPlacement().arrival());
          failed.run();
        };
    Runnable restore =
        () -> {
          placed.instance().repaint();
          tickets.add(loadAndCheck(placed, safe, giveUp));
        };
    tickets.add(loadAndCheck(placed, safe, restore));
    return tickets;
  }

  private ResourceHandle loadAndCheck(PlacedDungeonLayout placed, Runnable safe, Runnable unsafe) {
    World world = placed.instance().world();
    BlockPos feet = placed.runPlacement().arrival();
    return world.addTicket(
        feet.chunk(),
        load -> (load == World.LoadResult.LOADED && isSafe(world, feet) ? safe : unsafe).run());
  }

  private boolean isSafe(World world, BlockPos feet) {
    return world
        .chunk(feet.chunk())
        .filter(chunk -> rule.judge(chunk, feet) instanceof SafetyResult.Safe)
        .isPresent();
  }
}
