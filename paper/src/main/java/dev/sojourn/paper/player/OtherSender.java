package dev.sojourn.paper.player;

import dev.sojourn.core.platform.Permission;
import dev.sojourn.core.platform.Sender;
import dev.sojourn.core.text.Message;
import dev.sojourn.core.text.Messages;
import dev.sojourn.paper.text.Texts;
import java.util.Locale;
import org.bukkit.command.CommandSender;

/** The console, a command block, or whatever else gives a command and is no player. */
record OtherSender(CommandSender sender, Messages messages) implements Sender {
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
    return Grants.has(sender, permission);
  }

  @Override
  public void tell(Message message) {
    Texts.plain(messages.render(message, locale())).lines().forEach(sender::sendMessage);
  }
}
