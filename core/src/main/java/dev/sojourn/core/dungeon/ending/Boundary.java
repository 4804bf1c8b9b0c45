package dev.sojourn.core.dungeon.ending;

import dev.sojourn.core.dungeon.definition.Mode;
import dev.sojourn.core.dungeon.run.Exit;
import dev.sojourn.core.dungeon.run.Run;
import dev.sojourn.core.dungeon.run.Runs;
import dev.sojourn.core.dungeon.session.Session;
import dev.sojourn.core.dungeon.session.Sessions;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.stage.Scenery;
import java.time.Duration;
import java.util.List;

/**
 * Makes sure that the members of active runs are inside them, and that nobody else is in the
 * dungeon world. It checks where players are, not how they got there, so it covers logins, commands
 * and other systems' teleports alike.
 */
public final class Boundary {
  /** How far below the layout a member must be to count as having fallen out, in blocks. */
  private static final int ABYSS = 8;

  private static final Duration FALL_GRACE = Duration.ofSeconds(5);

  private final Sessions sessions;
  private final Runs runs;
  private final Departures departures;
  private final Deaths deaths;
  private final Strays strays;

  public Boundary(
      Sessions sessions, Runs runs, Departures departures, Deaths deaths, Strays strays) {
    this.sessions = sessions;
    this.runs = runs;
    this.departures = departures;
    this.deaths = deaths;
    this.strays = strays;
  }

  public void tick(List<Player> online) {
    departures.tick();
    for (Player player : online) {
      if (player.isAlive() && !departures.isLeaving(player) && !deaths.isReturning(player)) {
        sessions
            .of(player.id())
            .ifPresentOrElse(session -> watch(player, session), () -> strays.watch(player));
      }
    }
  }

  private void watch(Player player, Session session) {
    Location at = player.location();
    Exit exit = session.active() ? Exit.REMOVED : Exit.ENDED;
    if (!at.world().equals(Scenery.VOID_WORLD)) {
      departures.release(player, exit);
    } else if (!session.active() || !session.plot().slot().holds(at)) {
      departures.send(player, exit);
    } else if (runs.of(session).filter(run -> hasFallenFrom(run, at)).isPresent()) {
      player.protect(FALL_GRACE);
      departures.send(player, Exit.FELL);
    }
  }

  /** Applies only to runs that must be completed. In any other run, a fall is an ordinary death. */
  private static boolean hasFallenFrom(Run run, Location at) {
    return run.dungeon().has(Mode.MUST_COMPLETE)
        && at.y() < run.blueprint().bounds().minY() - ABYSS;
  }
}
