package dev.sojourn.common.command;

import static dev.sojourn.common.command.CommandBuilders.rootCommand;

import dev.sojourn.platform.Message;
import dev.sojourn.platform.Sender;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.incendo.cloud.Command;
import org.incendo.cloud.component.CommandComponent;
import org.incendo.cloud.description.Description;
import org.incendo.cloud.key.CloudKey;

/** Usage lines and {@code /help}, which show only what the sender may use. */
public final class CommandHelp {
  /** Every command, for the handlers here. */
  static final CloudKey<CommandBranch> ALL = CloudKey.of("sojourn:commands", CommandBranch.class);

  private CommandHelp() {}

  /** The {@code help} form of a command that has subcommands. It lists the other forms. */
  public static Command.Builder<Sender> subcommand(Command.Builder<Sender> root) {
    return root.literal("help", Description.of("common.help.about-one"))
        .handler(context -> {
          Command<Sender> self = context.command();
          CommandBranch branch = context.get(ALL).follow(List.of(self.rootComponent().name()));
          List<Command<Sender>> others =
              branch.forms().stream().filter(form -> !form.equals(self)).toList();
          explain(context.sender(), new CommandBranch(1, others));
        });
  }

  /** {@code /help [command]}. */
  static Command.Builder<Sender> command(CommandBranch all) {
    return rootCommand("help", "common.help.about")
        .optional(CommandArguments.choice("command", all::nextKeywords))
        .handler(context ->
            context
                .<String>optional("command")
                .ifPresentOrElse(
                    name -> explain(context.sender(), all.follow(List.of(name))),
                    () -> list(context.sender(), all)));
  }

  /** Sends one line for each form that the sender can run. */
  static void explain(Sender sender, CommandBranch branch) {
    List<Command<Sender>> usable = branch.usableBy(sender);
    if (usable.isEmpty()) {
      sender.tell(Message.of("common.help.nothing").with("command", "/" + branch.path()));
    }
    usable.forEach(
        form -> sender.tell(line(usage(sender, form), CommandBranch.keywords(form).getLast())));
  }

  static String usage(Sender sender, Command<Sender> form) {
    return form.components().stream()
        .flatMap(component ->
            component.parser() instanceof OptionalArguments optional
                ? optional.usage(sender)
                : Stream.of(usage(component)))
        .collect(Collectors.joining(" ", "/", ""));
  }

  private static String usage(CommandComponent<Sender> component) {
    return switch (component.type()) {
      case LITERAL -> component.name();
      case REQUIRED_VARIABLE -> "<" + CommandArguments.label(component) + ">";
      case OPTIONAL_VARIABLE, FLAG -> "[" + CommandArguments.label(component) + "]";
    };
  }

  private static void list(Sender sender, CommandBranch all) {
    sender.tell(Message.of("common.help.heading"));
    all.usableBy(sender).stream()
        .map(Command::rootComponent)
        .distinct()
        .sorted(Comparator.comparing(CommandComponent::name))
        .forEach(root -> {
          Optional<Command<Sender>> own = all.follow(List.of(root.name())).ownForm(sender);
          sender.tell(
              line(own.map(form -> usage(sender, form)).orElse("/" + root.name() + " ..."), root));
        });
  }

  private static Message line(String usage, CommandComponent<Sender> keyword) {
    return Message.of("common.help.line")
        .with("usage", usage)
        .with("description", Message.of(keyword.description().textDescription()));
  }
}
