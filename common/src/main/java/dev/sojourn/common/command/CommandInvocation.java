package dev.sojourn.common.command;

import dev.sojourn.formats.document.NameMatcher;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Permission;
import dev.sojourn.platform.Sender;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One execution of a command line: checks permissions, parses the arguments, and then calls the
 * handler or tells the sender what is wrong.
 */
final class CommandInvocation {
  private final Sender sender;
  private final CommandPath commandPath;
  private final CommandDefinition command;
  private final CommandTokenizer commandTokenizer;
  private final Map<CommandArgument<?>, Object> values = new HashMap<>();
  private final List<CommandParameter> givenParameters = new ArrayList<>();

  CommandInvocation(Sender sender, CommandDefinition root, CommandTokenizer commandTokenizer) {
    this.sender = sender;
    this.commandPath = CommandPath.root(root).follow(sender, commandTokenizer);
    this.command = commandPath.command();
    this.commandTokenizer = commandTokenizer;
  }

  CommandOutcome run() {
    Optional<Permission> missingPermission = command.missingPermission(sender);
    if (missingPermission.isPresent()) {
      sender.tell(noPermission(missingPermission.get()));
      return CommandOutcome.DENIED;
    }
    if (command.hasHandlerFor(sender)) {
      Optional<Message> refusal = readArguments();
      if (refusal.isEmpty()) {
        handle();
        return CommandOutcome.RAN;
      }
      refuse(refusal.get());
    } else if (commandTokenizer.hasNext()
        && command.hasSubcommands()
        && command.parameters().isEmpty()) {
      refuse(unknownSub(commandTokenizer.peek()));
    } else if (command.handler().isPresent()) {
      sender.tell(Message.of("common.command.players-only"));
    } else {
      CommandHelp.explain(sender, commandPath);
    }
    return givenParameters.stream().allMatch(one -> one.isAvailableTo(sender))
        ? CommandOutcome.INVALID
        : CommandOutcome.DENIED;
  }

  /** Whether the line, as far as it was read, asked for something that only operators may do. */
  boolean isForOperators() {
    return commandPath.forOperators()
        || givenParameters.stream().anyMatch(CommandParameter::isForOperators);
  }

  private void handle() {
    command.handler().orElseThrow().action().accept(sender, new ParsedArguments(values));
  }

  /** Fills {@link #values}, or gives the reason why not. */
  private Optional<Message> readArguments() {
    UnfilledParameters unfilledParameters = new UnfilledParameters(command);
    while (commandTokenizer.hasNext()) {
      String word = commandTokenizer.peek();
      Optional<CommandParameter> parameter = unfilledParameters.takeNext(commandTokenizer);
      Optional<Message> refusal =
          parameter.isPresent()
              ? read(parameter.get())
              : Optional.of(extra(word, unfilledParameters));
      if (refusal.isPresent()) {
        return looksLikeSubcommand(word, parameter) ? Optional.of(unknownSub(word)) : refusal;
      }
    }
    return unfilledParameters.required().map(CommandInvocation::missing);
  }

  private Optional<Message> read(CommandParameter parameter) {
    givenParameters.add(parameter);
    if (!parameter.isAvailableTo(sender)) {
      return parameter.permission().map(CommandInvocation::noPermission);
    }
    if (!commandTokenizer.hasNext()) {
      return Optional.of(missing(parameter));
    }
    CommandArgument<?> argument = parameter.argument();
    return switch (argument.read(
        sender, argument.isGreedy() ? commandTokenizer.rest() : commandTokenizer.next())) {
      case ArgumentParseResult.Refused<?> refused -> Optional.of(refused.reason());
      case ArgumentParseResult.Value<?> read -> {
        values.put(argument, read.value());
        yield Optional.empty();
      }
    };
  }

  /** Whether a rejected word is in a sub-command's position and looks like a mistyped one. */
  private boolean looksLikeSubcommand(String word, Optional<CommandParameter> parameter) {
    if (!values.isEmpty() || !command.hasSubcommands()) {
      return false;
    }
    return parameter
        .map(one ->
            one.kind() != CommandParameter.Kind.OPTION
                && NameMatcher.nearest(word, one.argument().suggestions(sender)).isEmpty()
                && NameMatcher.nearest(word, subNames()).isPresent())
        .orElse(true);
  }

  private void refuse(Message reason) {
    sender.tell(reason);
    CommandHelp.usage(sender, commandPath).ifPresent(sender::tell);
  }

  private Message unknownSub(String word) {
    return Message.of("common.command.unknown-sub")
        .with("command", commandPath.path())
        .with("input", CommandErrorHints.truncate(word))
        .with("hint", CommandErrorHints.nearestOrAll(word, subNames()));
  }

  private Message extra(String word, UnfilledParameters unfilledParameters) {
    Stream<CommandParameter> options =
        unfilledParameters.options().stream().filter(one -> one.isAvailableTo(sender));
    return Message.of("common.command.extra")
        .with("input", CommandErrorHints.truncate(word))
        .with(
            "hint", CommandErrorHints.nearest(word, options.map(CommandParameter::name).toList()));
  }

  private List<String> subNames() {
    return command.subcommandsFor(sender).stream().map(CommandDefinition::name).toList();
  }

  private static Message missing(CommandParameter parameter) {
    return Message.of("common.command.missing").with("argument", parameter.name());
  }

  private static Message noPermission(Permission permission) {
    return Message.of("common.command.no-permission").with("permission", permission.node());
  }
}
