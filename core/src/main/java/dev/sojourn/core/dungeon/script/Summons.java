package dev.sojourn.core.dungeon.script;

import dev.sojourn.core.dungeon.run.Projection;
import dev.sojourn.core.dungeon.run.Run;
import dev.sojourn.core.dungeon.session.Change;
import dev.sojourn.core.dungeon.session.Session;
import dev.sojourn.core.dungeon.session.Sessions;
import dev.sojourn.core.dungeon.session.Waypoints;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.player.Accounts;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/**
 * Carries out the teleports that scripts have stored in a run. Each is removed in the commit that
 * saves the member at the destination, so no crash, death or disconnect leaves a member behind.
 */
public final class Summons implements Projection {
  private final Run run;
  private final Sessions sessions;
  private final Accounts accounts;
  private final Set<Player> moving = new HashSet<>();

  public Summons(Run run, Sessions sessions, Accounts accounts) {
    this.run = run;
    this.sessions = sessions;
    this.accounts = accounts;
  }

  @Override
  public void tick(Session session, List<Player> present) {
    Waypoints ways = session.progress().waypoints();
    for (Player player : present) {
      ways.destination(player.id())
          .filter(unused -> moving.add(player))
          .ifPresent(to -> move(player, to));
    }
    ways.summons().keySet().stream()
        .filter(id -> session.member(id).isEmpty())
        .forEach(gone -> sessions.change(run.id(), change -> strikeOff(change, gone)));
  }

  private void move(Player player, Location to) {
    Location from = player.location();
    player.teleport(
        to.facing(from.yaw(), from.pitch()),
        move -> {
          moving.remove(player);
          if (move == Player.Move.MOVED && player.isOnline()) {
            sessions.change(run.id(), change -> land(change, player, to));
          }
        });
  }

  /** Keeps a newer pending teleport that was stored while the player was being moved. */
  private void land(Change change, Player player, Location to) {
    if (change.session().progress().waypoints().destination(player.id()).equals(Optional.of(to))) {
      strikeOff(change, player.id());
    }
    accounts.save(change.commit(), player);
  }

  private static void strikeOff(Change change, UUID player) {
    change.advance(progress -> progress.routed(ways -> ways.withoutSummons(player)));
  }
}
