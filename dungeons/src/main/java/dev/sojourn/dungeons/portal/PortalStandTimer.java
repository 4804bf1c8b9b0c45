package dev.sojourn.dungeons.portal;

import dev.sojourn.platform.Location;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.game.Displays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.Function;

/**
 * Counts how long players have stood in portals. The count starts only when a player steps in from
 * outside, so one who is returned onto a portal, logs in on one or has one open around them must
 * step off first.
 */
public final class PortalStandTimer {
  private static final int TICKS = 40;
  private static final int BAR_CELLS = 10;

  private final Displays displays;
  private Map<UUID, Standing> stands = Map.of();

  public PortalStandTimer(Displays displays) {
    this.displays = displays;
  }

  /**
   * Counts one tick for these players, and forgets all others.
   *
   * @param portalAt the portal that holds a place, if any
   * @param use called once for a player who has stood long enough
   */
  public void tick(
      List<Player> players,
      Function<Location, Optional<DungeonPortal>> portalAt,
      BiConsumer<Player, DungeonPortal> use) {
    Map<UUID, Standing> before = stands;
    stands = new HashMap<>();
    for (Player player : players) {
      Location at = player.location();
      Optional<DungeonPortal> portal = portalAt.apply(at);
      Standing last = before.get(player.id());
      int ticks = last == null || portal.isEmpty() ? 0 : last.next(portal.get());
      stands.put(player.id(), new Standing(at, ticks == TICKS ? 0 : ticks));
      if (ticks == TICKS) {
        use.accept(player, portal.orElseThrow());
      } else if (ticks % (TICKS / BAR_CELLS) == 1) {
        showProgress(player, ticks);
      }
    }
  }

  private void showProgress(Player player, int ticks) {
    int done = Math.ceilDiv(ticks * BAR_CELLS, TICKS);
    Message bar =
        Message.of("dungeon.portal.charging")
            .with("done", "■".repeat(done))
            .with("left", "■".repeat(BAR_CELLS - done));
    player.audience().sendActionBar(player.render(bar));
    displays.particles(player, "minecraft:portal", player.location().plus(0, 1, 0), 20, 0.6);
  }

  /** Where a player was on the last tick, and their count; 0 while it is not running. */
  private record Standing(Location at, int ticks) {
    int next(DungeonPortal portal) {
      if (!portal.contains(at)) {
        return 1;
      }
      return ticks == 0 ? 0 : ticks + 1;
    }
  }
}
