package dev.sojourn.minestom.player;

import dev.sojourn.core.platform.Handle;
import dev.sojourn.minestom.game.Listeners;
import net.minestom.server.ServerProcess;
import net.minestom.server.event.player.PlayerMoveEvent;

/**
 * Puts back a player whose client reports a place that it cannot have reached in one tick, such as
 * one from before a teleport. Minestom would believe it, and it would count as a fall.
 */
public final class Strides implements Handle {
  /** In blocks. The fastest fall is about four, and the game allows a glider 17. */
  private static final double LONGEST = 20;

  private final Listeners listeners;

  public Strides(ServerProcess process) {
    this.listeners = Listeners.early(process, "strides").on(PlayerMoveEvent.class, Strides::judge);
  }

  @Override
  public void close() {
    listeners.close();
  }

  private static void judge(PlayerMoveEvent move) {
    double stride = move.getPlayer().getPosition().distance(move.getNewPosition());
    if (stride > LONGEST || Double.isNaN(stride)) {
      move.setCancelled(true);
    }
  }
}
