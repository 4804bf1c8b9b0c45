package dev.sojourn.core.dungeon.run;

import dev.sojourn.core.dungeon.definition.Definition;
import dev.sojourn.core.dungeon.session.Session;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Players;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;

/** Finds the online players who are members of a run. */
public final class Attendance {
  private final Players players;

  public Attendance(Players players) {
    this.players = players;
  }

  /** The online members, in an order that is the same on every server. */
  public List<Player> online(Session session) {
    List<Player> online = new ArrayList<>();
    for (UUID id : session.members().keySet()) {
      players.find(id).ifPresent(online::add);
    }
    online.sort(Comparator.comparing(Player::id));
    return online;
  }

  /** The members who would receive a reward that the run earns now. */
  public List<UUID> credited(Session session, Definition dungeon) {
    return session.members().keySet().stream()
        .sorted()
        .filter(session::isEarner)
        .filter(id -> dungeon.credit().offline() || players.find(id).isPresent())
        .toList();
  }

  /** The members who are alive and inside the run's slot. */
  public List<Player> present(Session session) {
    List<Player> present = online(session);
    present.removeIf(
        player -> !player.isAlive() || !session.plot().slot().holds(player.location()));
    return present;
  }
}
