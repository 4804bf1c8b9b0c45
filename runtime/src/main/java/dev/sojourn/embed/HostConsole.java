package dev.sojourn.embed;

import dev.sojourn.core.platform.Guard;
import dev.sojourn.core.reward.Console;
import dev.sojourn.minestom.command.MinestomCommands;
import java.util.Map;
import java.util.regex.Pattern;
import net.minestom.server.command.CommandManager;
import net.minestom.server.command.builder.CommandResult;

/**
 * Runs a reward's command on the host's console if the host has a command of that name, and on
 * Sojourn's own console otherwise.
 */
record HostConsole(CommandManager host, Console own) implements Console {
  /** Minestom parses the whole line, so only a plain word is safe to substitute into it. */
  private static final Pattern WORD = Pattern.compile("[\\w.-]+");

  @Override
  public boolean perform(String line, Map<String, String> values) {
    String command = line.strip().replaceFirst("^/", "");
    if (!MinestomCommands.isHosts(host, command.split(" ", 2)[0])) {
      return own.perform(line, values);
    }
    for (Map.Entry<String, String> blank : values.entrySet()) {
      if (!WORD.matcher(blank.getValue()).matches()) {
        return false;
      }
      command = command.replace("{" + blank.getKey() + "}", blank.getValue());
    }
    String filled = command;
    return Guard.foreign(
        "The command " + filled,
        false,
        () ->
            host.execute(host.getConsoleSender(), filled).getType() == CommandResult.Type.SUCCESS);
  }
}
