package dev.sojourn.dungeons.run;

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

  private ArrivalSafetyChecker() {}

  /**
   * Loads the arrival point and checks it. If it is unsafe, the layout is restored and the same
   * spot is checked again.
   *
   * @return keeps the arrival loaded; closing it early means that neither callback runs
   */
  public static ResourceHandle prepare(LiveRun run, Runnable safe, Runnable failed) {
    HandleGroup tickets = new HandleGroup();
    Runnable giveUp =
        () -> {
          LOG.warn(
              "The arrival of {} at {} is not safe, even after restoring its layout",
              run.dungeon().id(),
              run.placement().arrival());
          failed.run();
        };
    Runnable restore =
        () -> {
          run.instance().repaint();
          tickets.add(loadAndCheck(run, safe, giveUp));
        };
    tickets.add(loadAndCheck(run, safe, restore));
    return tickets;
  }

  private static ResourceHandle loadAndCheck(LiveRun run, Runnable safe, Runnable unsafe) {
    World world = run.instance().world();
    BlockPos feet = run.placement().arrival();
    return world.addTicket(
        feet.chunk(),
        load ->
            (load == World.LoadResult.LOADED && SpotSafetyRule.standard().isSafe(world, feet)
                    ? safe
                    : unsafe)
                .run());
  }
}
