package dev.sojourn.embed;

import dev.sojourn.gameplay.reward.RewardCommandRunner;
import dev.sojourn.minestom.player.MinestomCommands;
import dev.sojourn.platform.ExceptionGuard;
import java.util.Map;
import java.util.regex.Pattern;
import net.minestom.server.command.CommandManager;
import net.minestom.server.command.builder.CommandResult;

/**
 * Runs a reward's command on the host's console if the host has a command of that name, and on
 * Sojourn's own console otherwise.
 */
record HostCommandConsole(CommandManager host, RewardCommandRunner own)
    implements RewardCommandRunner {
  /** Minestom parses the whole line, so only a plain word is safe to substitute into it. */
  private static final Pattern WORD = Pattern.compile("[\\w.-]+");

  @Override
  public boolean perform(String line, Map<String, String> values) {
    String command = line.strip().replaceFirst("^/", "");
    if (!MinestomCommands.isHostCommand(host, command.split(" ", 2)[0])) {
      return own.perform(line, values);
    }
    for (Map.Entry<String, String> placeholder : values.entrySet()) {
      if (!WORD.matcher(placeholder.getValue()).matches()) {
        return false;
      }
      command = command.replace("{" + placeholder.getKey() + "}", placeholder.getValue());
    }
    String filled = command;
    return ExceptionGuard.runExternal(
        "The command " + filled,
        false,
        () ->
            host.execute(host.getConsoleSender(), filled).getType() == CommandResult.Type.SUCCESS);
  }
}
