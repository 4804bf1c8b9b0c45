package dev.sojourn.minestom.screen;

import dev.sojourn.core.platform.Player;
import dev.sojourn.core.stage.Screens;
import dev.sojourn.core.text.Message;
import dev.sojourn.minestom.game.Registered;
import dev.sojourn.minestom.player.MinestomPlayer;
import net.minestom.server.advancements.FrameType;
import net.minestom.server.advancements.Notification;
import net.minestom.server.item.Material;

/** Sidebars and toasts. Both end with the connection, so there is nothing to release. */
public final class MinestomScreens implements Screens {
  @Override
  public Sidebar sidebar(Player player) {
    return new Panel(MinestomPlayer.of(player));
  }

  @Override
  public void toast(Player player, Message title, String icon) {
    Registered.find(icon, Material::fromKey)
        .filter(material -> player.isOnline())
        .map(material -> new Notification(player.render(title), FrameType.CHALLENGE, material))
        .ifPresent(MinestomPlayer.of(player).entity()::sendNotification);
  }
}
