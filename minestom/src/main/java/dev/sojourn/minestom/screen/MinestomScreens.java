package dev.sojourn.minestom.screen;

import dev.sojourn.minestom.bridge.MinestomRegistryFinder;
import dev.sojourn.minestom.player.MinestomPlayer;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.game.PlayerHud;
import net.minestom.server.advancements.FrameType;
import net.minestom.server.advancements.Notification;
import net.minestom.server.item.Material;

/** Sidebars and toasts. Both end with the connection, so there is nothing to release. */
public final class MinestomScreens implements PlayerHud {
  @Override
  public Sidebar sidebar(Player player) {
    return new MinestomSidebar(MinestomPlayer.of(player));
  }

  @Override
  public void toast(Player player, Message title, String icon) {
    MinestomRegistryFinder.find(icon, Material::fromKey)
        .filter(material -> player.isOnline())
        .map(material -> new Notification(player.render(title), FrameType.CHALLENGE, material))
        .ifPresent(MinestomPlayer.of(player).entity()::sendNotification);
  }
}
