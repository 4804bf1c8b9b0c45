package dev.sojourn.common.command;

import static java.util.stream.Collectors.joining;

import dev.sojourn.platform.Message;
import dev.sojourn.platform.Sender;
import java.util.List;
import java.util.Optional;

/** Builds usage and help text from the command tree, showing only what the sender may use. */
final class CommandHelp {
  private static final String NAME = "help";

  private CommandHelp() {}

  /** Builds the {@code /help [command]} command. */
  static CommandDefinition helpCommand(CommandRegistry commands) {
    CommandArgument<String> topic = CommandArgument.choice("command", commands::namesAvailableTo);
    return CommandDefinition.named(NAME, "common.help.about")
        .mayTake(topic)
        .runs((sender, given) ->
            given
                .find(topic)
                .flatMap(commands::find)
                .ifPresentOrElse(
                    command -> explain(sender, CommandPath.root(command)),
                    () -> list(sender, commands.available(sender))));
  }

  /** Adds a {@code help} sub-command to a command that has sub-commands, unless it has one. */
  static CommandDefinition withHelpSubcommand(CommandDefinition command) {
    if (!command.hasSubcommands() || command.findSubcommand(NAME).isPresent()) {
      return command;
    }
    return command.sub(
        CommandDefinition.named(NAME, "common.help.about-one")
            .runs((sender, given) -> explain(sender, CommandPath.root(command))));
  }

  /** Sends one line for each form of the command that the sender can run. */
  static void explain(Sender sender, CommandPath commandPath) {
    CommandDefinition command = commandPath.command();
    if (!command.isAvailableTo(sender)) {
      sender.tell(Message.of("common.help.nothing").with("command", commandPath.path()));
    } else if (command.hasHandlerFor(sender)) {
      sender.tell(line(usageLine(sender, commandPath), command));
    }
    command.subcommandsFor(sender).forEach(sub -> explain(sender, commandPath.to(sub)));
  }

  /** The usage line, or empty for a command that only groups sub-commands. */
  static Optional<Message> usage(Sender sender, CommandPath commandPath) {
    return commandPath.command().hasHandlerFor(sender)
        ? Optional.of(
            Message.of("common.command.usage").with("usage", usageLine(sender, commandPath)))
        : Optional.empty();
  }

  private static void list(Sender sender, List<CommandDefinition> commands) {
    sender.tell(Message.of("common.help.heading"));
    for (CommandDefinition command : commands) {
      CommandPath commandPath = CommandPath.root(command);
      sender.tell(
          line(
              command.hasHandlerFor(sender)
                  ? usageLine(sender, commandPath)
                  : commandPath.path() + " ...",
              command));
    }
  }

  private static Message line(String usage, CommandDefinition command) {
    return Message.of("common.help.line")
        .with("usage", usage)
        .with("description", command.description());
  }

  private static String usageLine(Sender sender, CommandPath commandPath) {
    return commandPath.command().parameters().stream()
        .filter(parameter -> parameter.isAvailableTo(sender))
        .map(parameter -> " " + parameter.usage())
        .collect(joining("", commandPath.path(), ""));
  }
}
