package dev.sojourn.paper;

import dev.sojourn.engine.plugin.PluginLauncher;
import dev.sojourn.platform.Sender;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.bukkit.command.TabExecutor;

/** Hands {@code /rtp} to the engine, under its own name whichever label was typed. */
record RtpCommandExecutor(PluginLauncher sojourn, Function<CommandSender, Sender> senders)
    implements TabExecutor {
  @Override
  public boolean onCommand(CommandSender sender, Command command, String label, String[] words) {
    sojourn.execute(senders.apply(sender), line(words));
    return true;
  }

  @Override
  public List<String> onTabComplete(
      CommandSender sender, Command command, String label, String[] words) {
    // Bukkit and other plugins' listeners modify the list, so it must be mutable.
    return new ArrayList<>(sojourn.complete(senders.apply(sender), line(words)));
  }

  private static String line(String[] words) {
    return "rtp " + String.join(" ", words);
  }
}
