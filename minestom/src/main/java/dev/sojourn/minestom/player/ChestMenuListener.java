package dev.sojourn.minestom.player;

import dev.sojourn.minestom.bridge.EventListenerGroup;
import dev.sojourn.platform.Scheduler;
import net.minestom.server.ServerProcess;
import net.minestom.server.event.player.PlayerPacketEvent;
import net.minestom.server.event.player.PlayerRespawnEvent;
import net.minestom.server.event.player.PlayerSpawnEvent;
import net.minestom.server.network.packet.client.play.ClientClickWindowPacket;
import net.minestom.server.network.packet.client.play.ClientCloseWindowPacket;

/**
 * Handles the clicks in chest menus. While one is open its player's window packets never reach
 * Minestom, which would move items, and would take a late click on the last menu for a click on
 * this one.
 */
public final class ChestMenuListener extends EventListenerGroup {
  private final ServerProcess process;
  private final MinestomPlayers players;
  private final Scheduler scheduler;

  public ChestMenuListener(ServerProcess process, MinestomPlayers players, Scheduler scheduler) {
    super(process, "menus", EARLY);
    this.process = process;
    this.players = players;
    this.scheduler = scheduler;
    on(PlayerPacketEvent.class, ChestMenuListener::intercept);
    on(PlayerRespawnEvent.class, this::screenCleared);
    on(PlayerSpawnEvent.class, this::screenCleared);
  }

  @Override
  public void close() {
    super.close();
    for (net.minestom.server.entity.Player viewer : process.connection().getOnlinePlayers()) {
      if (viewer.getOpenInventory() instanceof ChestMenuWindow window) {
        window.hide();
      }
    }
  }

  private static void intercept(PlayerPacketEvent event) {
    if (!(event.getPlayer().getOpenInventory() instanceof ChestMenuWindow window)) {
      return;
    }
    if (event.getPacket() instanceof ClientClickWindowPacket click) {
      event.setCancelled(true);
      window.click(click);
    } else if (event.getPacket() instanceof ClientCloseWindowPacket close) {
      event.setCancelled(true);
      if (close.windowId() == window.getWindowId()) {
        window.dismiss();
      }
    }
  }

  /** A client that respawns or changes world drops its menu, and does not say so. */
  private void screenCleared(net.minestom.server.event.trait.PlayerEvent event) {
    if (event.getPlayer().getOpenInventory() instanceof ChestMenuWindow window) {
      players
          .of(event.getPlayer())
          .ifPresent(player -> scheduler.forPlayer(player, window::dismiss, () -> {}));
    }
  }
}
