package dev.sojourn.core.dungeon.portal;

import dev.sojourn.core.dungeon.entry.Entries;
import dev.sojourn.core.dungeon.session.Sessions;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.stage.Props;
import java.util.List;

/** Requests entry for players who have stood in a gateway long enough. */
public final class Threshold {
  private final Gateways gateways;
  private final Entries entries;
  private final Sessions sessions;
  private final Dwell dwell;

  public Threshold(Gateways gateways, Entries entries, Sessions sessions, Props props) {
    this.gateways = gateways;
    this.entries = entries;
    this.sessions = sessions;
    this.dwell = new Dwell(props);
  }

  public void tick(List<Player> online) {
    dwell.tick(
        online.stream().filter(this::isOutside).toList(),
        place -> gateways.holding(place).map(Gateway::portal),
        (player, portal) ->
            gateways
                .holding(portal.foot())
                .ifPresent(way -> entries.request(player, way.dungeon(), way.entrance())));
  }

  private boolean isOutside(Player player) {
    return player.isAlive() && sessions.of(player.id()).isEmpty() && !entries.isEntering(player);
  }
}
