package dev.sojourn.core.dungeon.run;

import dev.sojourn.core.ground.Footing;
import dev.sojourn.core.ground.SafetyRule;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.World;
import dev.sojourn.formats.block.BlockPos;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Makes sure that a layout's arrival point is loaded and safe before anyone is teleported to it.
 */
public final class Landing {
  private static final Logger LOG = LoggerFactory.getLogger(Landing.class);

  private final World world;
  private final SafetyRule rule;

  public Landing(World world, SafetyRule rule) {
    this.world = world;
    this.rule = rule;
  }

  /**
   * Loads the arrival point and checks it. If it is unsafe, the layout is restored and the same
   * spot is checked again.
   *
   * @return keeps the arrival loaded; closing it early means that neither callback runs
   */
  public Handle prepare(Building building, Runnable safe, Runnable lost) {
    Handles tickets = new Handles();
    Runnable giveUp =
        () -> {
          LOG.warn(
              "The arrival of {} at {} is not safe, even after restoring its layout",
              building.dungeon().id(),
              building.plot().arrival());
          lost.run();
        };
    Runnable restore =
        () -> {
          building.restore();
          tickets.add(judge(building.plot().arrival(), safe, giveUp));
        };
    tickets.add(judge(building.plot().arrival(), safe, restore));
    return tickets;
  }

  private Handle judge(BlockPos feet, Runnable safe, Runnable unsafe) {
    return world.hold(
        feet.chunk(), load -> (load == World.Load.LOADED && isSafe(feet) ? safe : unsafe).run());
  }

  private boolean isSafe(BlockPos feet) {
    return world
        .chunk(feet.chunk())
        .filter(chunk -> rule.judge(chunk, feet) instanceof Footing.Safe)
        .isPresent();
  }
}
