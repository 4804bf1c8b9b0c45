package dev.sojourn.paper;

import dev.sojourn.platform.Sender;
import dev.sojourn.rtp.plugin.RtpPluginLifecycle;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.bukkit.command.TabExecutor;

/** Hands {@code /rtp} to the core, under its own name whichever label was typed. */
record RtpCommandExecutor(RtpPluginLifecycle teleport, Function<CommandSender, Sender> senders)
    implements TabExecutor {
  @Override
  public boolean onCommand(CommandSender sender, Command command, String label, String[] words) {
    teleport.execute(senders.apply(sender), line(words));
    return true;
  }

  @Override
  public List<String> onTabComplete(
      CommandSender sender, Command command, String label, String[] words) {
    // Bukkit and other plugins' listeners modify the list, so it must be mutable.
    return new ArrayList<>(teleport.complete(senders.apply(sender), line(words)));
  }

  private static String line(String[] words) {
    return "rtp " + String.join(" ", words);
  }
}
