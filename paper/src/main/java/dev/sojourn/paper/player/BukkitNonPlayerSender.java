package dev.sojourn.paper.player;

import dev.sojourn.common.text.MessageRenderer;
import dev.sojourn.paper.text.BukkitTextConverter;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Permission;
import dev.sojourn.platform.Sender;
import java.util.Locale;
import org.bukkit.command.CommandSender;

/** The console, a command block, or whatever else gives a command and is no player. */
record BukkitNonPlayerSender(CommandSender sender, MessageRenderer messages) implements Sender {
  @Override
  public String name() {
    return sender.getName();
  }

  @Override
  public Locale locale() {
    return Locale.US;
  }

  @Override
  public boolean has(Permission permission) {
    return BukkitPermissions.has(sender, permission);
  }

  @Override
  public void tell(Message message) {
    BukkitTextConverter.plain(messages.render(message, locale()))
        .lines()
        .forEach(sender::sendMessage);
  }
}
