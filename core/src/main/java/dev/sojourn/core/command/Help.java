package dev.sojourn.core.command;

import static java.util.stream.Collectors.joining;

import dev.sojourn.core.platform.Sender;
import dev.sojourn.core.text.Message;
import java.util.List;
import java.util.Optional;

/** Builds usage and help text from the command tree, showing only what the sender may use. */
final class Help {
  private static final String NAME = "help";

  private Help() {}

  /** Builds the {@code /help [command]} command. */
  static Command over(Commands commands) {
    Argument<String> topic = Argument.choice("command", commands::namesOpenTo);
    return Command.named(NAME, "common.help.about")
        .mayTake(topic)
        .runs((sender, given) ->
            given
                .find(topic)
                .flatMap(commands::find)
                .ifPresentOrElse(
                    command -> explain(sender, Route.root(command)),
                    () -> list(sender, commands.available(sender))));
  }

  /** Adds a {@code help} sub-command to a command that has sub-commands, unless it has one. */
  static Command addedTo(Command command) {
    if (!command.hasSubs() || command.subNamed(NAME).isPresent()) {
      return command;
    }
    return command.sub(
        Command.named(NAME, "common.help.about-one")
            .runs((sender, given) -> explain(sender, Route.root(command))));
  }

  /** Sends one line for each form of the command that the sender can run. */
  static void explain(Sender sender, Route route) {
    Command command = route.command();
    if (!command.isOpenTo(sender)) {
      sender.tell(Message.of("common.help.nothing").with("command", route.path()));
    } else if (command.handles(sender)) {
      sender.tell(line(form(sender, route), command));
    }
    command.subsOpenTo(sender).forEach(sub -> explain(sender, route.to(sub)));
  }

  /** The usage line, or empty for a command that only groups sub-commands. */
  static Optional<Message> usage(Sender sender, Route route) {
    return route.command().handles(sender)
        ? Optional.of(Message.of("common.command.usage").with("usage", form(sender, route)))
        : Optional.empty();
  }

  private static void list(Sender sender, List<Command> commands) {
    sender.tell(Message.of("common.help.heading"));
    for (Command command : commands) {
      Route route = Route.root(command);
      sender.tell(
          line(command.handles(sender) ? form(sender, route) : route.path() + " ...", command));
    }
  }

  private static Message line(String usage, Command command) {
    return Message.of("common.help.line")
        .with("usage", usage)
        .with("description", command.description());
  }

  private static String form(Sender sender, Route route) {
    return route.command().parameters().stream()
        .filter(parameter -> parameter.isOpenTo(sender))
        .map(parameter -> " " + parameter.usage())
        .collect(joining("", route.path(), ""));
  }
}
