package dev.sojourn.core.dungeon.portal;

import dev.sojourn.core.dungeon.definition.Mode;
import dev.sojourn.core.dungeon.ending.Departures;
import dev.sojourn.core.dungeon.run.Exit;
import dev.sojourn.core.dungeon.run.Projection;
import dev.sojourn.core.dungeon.run.Run;
import dev.sojourn.core.dungeon.session.Session;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.stage.Props;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.core.text.Message;
import dev.sojourn.formats.block.BlockPos;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The return portals of one run. In a run that must be completed they are shown but sealed. */
public final class ReturnPortals implements Projection {
  private final boolean sealed;
  private final Props props;
  private final Departures departures;
  private final Dwell dwell;
  private final Map<Portal, Handle> shown = new HashMap<>();
  private long age;

  public ReturnPortals(Run run, Props props, Departures departures) {
    this.sealed = run.dungeon().has(Mode.MUST_COMPLETE);
    this.props = props;
    this.departures = departures;
    this.dwell = new Dwell(props);
  }

  @Override
  public void tick(Session session, List<Player> present) {
    if (session.active()) {
      dwell.tick(present, this::portalAt, (player, portal) -> use(player));
      for (BlockPos feet : session.progress().portals()) {
        shown.computeIfAbsent(new Portal(Scenery.VOID_WORLD, feet), this::show);
      }
      if (age++ % Portal.SHIMMER_EVERY == 0) {
        shown.keySet().forEach(portal -> portal.shimmer(props, theme(), present));
      }
    }
  }

  @Override
  public void close() {
    shown.values().forEach(Handle::close);
  }

  private Optional<Portal> portalAt(Location place) {
    return shown.keySet().stream().filter(portal -> portal.holds(place)).findFirst();
  }

  private Handle show(Portal portal) {
    String label = sealed ? "dungeon.portal.sealed-label" : "dungeon.portal.return-label";
    return portal.show(props, theme(), Message.of(label));
  }

  private Portal.Theme theme() {
    return sealed ? Portal.Theme.SEALED : Portal.Theme.RETURN;
  }

  private void use(Player player) {
    if (sealed) {
      player.tell(Message.of("dungeon.portal.sealed"));
    } else {
      departures.send(player, Exit.FORFEITED);
    }
  }
}
