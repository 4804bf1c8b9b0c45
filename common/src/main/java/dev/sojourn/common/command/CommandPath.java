package dev.sojourn.common.command;

import dev.sojourn.platform.Sender;
import java.util.Optional;

/**
 * A command and the words that lead to it.
 *
 * @param path such as {@code /rtp scan start}
 * @param forOperators whether any step of it takes a permission that players do not have by default
 */
record CommandPath(String path, CommandDefinition command, boolean forOperators) {
  static CommandPath root(CommandDefinition command) {
    return new CommandPath("/" + command.name(), command, command.isForOperators());
  }

  CommandPath to(CommandDefinition sub) {
    return new CommandPath(path + " " + sub.name(), sub, forOperators || sub.isForOperators());
  }

  /**
   * Consumes the words that name sub-commands. It stops at the first that the sender may not use.
   */
  CommandPath follow(Sender sender, CommandTokenizer commandTokenizer) {
    if (command.missingPermission(sender).isPresent() || !commandTokenizer.hasNext()) {
      return this;
    }
    Optional<CommandDefinition> sub = command.findSubcommand(commandTokenizer.peek());
    if (sub.isEmpty()) {
      return this;
    }
    commandTokenizer.next();
    return to(sub.get()).follow(sender, commandTokenizer);
  }
}
