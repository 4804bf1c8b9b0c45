package dev.sojourn.dungeons.ending;

import dev.sojourn.dungeons.definition.DungeonMode;
import dev.sojourn.dungeons.run.LiveRun;
import dev.sojourn.dungeons.run.LiveRunRegistry;
import dev.sojourn.dungeons.run.RunExitReason;
import dev.sojourn.dungeons.state.DungeonRun;
import dev.sojourn.dungeons.state.RunRepository;
import dev.sojourn.platform.Location;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.game.GameWorlds;
import java.time.Duration;
import java.util.List;

/**
 * Makes sure that the members of active runs are inside them, and that nobody else is in the
 * dungeon world. It checks where players are, not how they got there, so it covers logins, commands
 * and other systems' teleports alike.
 */
public final class RunBoundaryEnforcer {
  /** How far below the layout a member must be to count as having fallen out, in blocks. */
  private static final int FALL_DEPTH = 8;

  private static final Duration FALL_GRACE = Duration.ofSeconds(5);

  private final RunRepository runRepository;
  private final LiveRunRegistry runs;
  private final RunExitService runExitService;
  private final RunDeathListener deaths;
  private final NonMemberEvictor nonMemberEvictor;
  private final GameWorlds worlds;

  public RunBoundaryEnforcer(
      RunRepository runRepository,
      LiveRunRegistry runs,
      RunExitService runExitService,
      RunDeathListener deaths,
      NonMemberEvictor nonMemberEvictor,
      GameWorlds worlds) {
    this.runRepository = runRepository;
    this.runs = runs;
    this.runExitService = runExitService;
    this.deaths = deaths;
    this.nonMemberEvictor = nonMemberEvictor;
    this.worlds = worlds;
  }

  public void tick(List<Player> online) {
    runExitService.tick();
    for (Player player : online) {
      if (player.isAlive() && !runExitService.isLeaving(player) && !deaths.isRespawning(player)) {
        runRepository
            .of(player.id())
            .ifPresentOrElse(
                run -> check(player, run), () -> nonMemberEvictor.evictIfInside(player));
      }
    }
  }

  private void check(Player player, DungeonRun session) {
    Location at = player.location();
    RunExitReason exit = session.active() ? RunExitReason.REMOVED : RunExitReason.ENDED;
    if (!worlds.isInstanceWorld(at.world())) {
      runExitService.removeMember(player, exit);
    } else if (!session.active() || !session.placement().slot().contains(at.block())) {
      runExitService.sendOut(player, exit);
    } else if (runs.of(session).filter(run -> hasFallenFrom(run, at)).isPresent()) {
      player.protect(FALL_GRACE);
      runExitService.sendOut(player, RunExitReason.FELL);
    }
  }

  /** Applies only to runs that must be completed. In any other run, a fall is an ordinary death. */
  private static boolean hasFallenFrom(LiveRun run, Location at) {
    return run.dungeon().has(DungeonMode.MUST_COMPLETE)
        && at.y() < run.layout().bounds().minY() - FALL_DEPTH;
  }
}
