package dev.sojourn.core.command;

import dev.sojourn.core.platform.Permission;
import dev.sojourn.core.platform.Sender;
import dev.sojourn.core.text.Message;
import dev.sojourn.formats.document.Names;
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
final class Invocation {
  private final Sender sender;
  private final Route route;
  private final Command command;
  private final Words words;
  private final Map<Argument<?>, Object> values = new HashMap<>();
  private final List<Parameter> named = new ArrayList<>();

  Invocation(Sender sender, Command root, Words words) {
    this.sender = sender;
    this.route = Route.root(root).follow(sender, words);
    this.command = route.command();
    this.words = words;
  }

  Outcome run() {
    Optional<Permission> lacked = command.lackedBy(sender);
    if (lacked.isPresent()) {
      sender.tell(noPermission(lacked.get()));
      return Outcome.DENIED;
    }
    if (command.handles(sender)) {
      Optional<Message> refusal = readArguments();
      if (refusal.isEmpty()) {
        handle();
        return Outcome.RAN;
      }
      refuse(refusal.get());
    } else if (words.hasNext() && command.hasSubs() && command.parameters().isEmpty()) {
      refuse(unknownSub(words.peek()));
    } else if (command.handler().isPresent()) {
      sender.tell(Message.of("common.command.players-only"));
    } else {
      Help.explain(sender, route);
    }
    return named.stream().allMatch(one -> one.isOpenTo(sender)) ? Outcome.INVALID : Outcome.DENIED;
  }

  /** Whether the line, as far as it was read, asked for something that only operators may do. */
  boolean isForOperators() {
    return route.forOperators() || named.stream().anyMatch(Parameter::isForOperators);
  }

  private void handle() {
    command.handler().orElseThrow().action().accept(sender, new Arguments(values));
  }

  /** Fills {@link #values}, or gives the reason why not. */
  private Optional<Message> readArguments() {
    Slots slots = new Slots(command);
    while (words.hasNext()) {
      String word = words.peek();
      Optional<Parameter> parameter = slots.claim(words);
      Optional<Message> refusal =
          parameter.isPresent() ? read(parameter.get()) : Optional.of(extra(word, slots));
      if (refusal.isPresent()) {
        return meantSub(word, parameter) ? Optional.of(unknownSub(word)) : refusal;
      }
    }
    return slots.required().map(Invocation::missing);
  }

  private Optional<Message> read(Parameter parameter) {
    named.add(parameter);
    if (!parameter.isOpenTo(sender)) {
      return parameter.permission().map(Invocation::noPermission);
    }
    if (!words.hasNext()) {
      return Optional.of(missing(parameter));
    }
    Argument<?> argument = parameter.argument();
    return switch (argument.read(sender, argument.isGreedy() ? words.rest() : words.next())) {
      case Reading.Refused<?> refused -> Optional.of(refused.reason());
      case Reading.Value<?> read -> {
        values.put(argument, read.value());
        yield Optional.empty();
      }
    };
  }

  /** Whether a rejected word is in a sub-command's position and looks like a mistyped one. */
  private boolean meantSub(String word, Optional<Parameter> parameter) {
    if (!values.isEmpty() || !command.hasSubs()) {
      return false;
    }
    return parameter
        .map(one ->
            one.kind() != Parameter.Kind.OPTION
                && Names.nearest(word, one.argument().suggestions(sender)).isEmpty()
                && Names.nearest(word, subNames()).isPresent())
        .orElse(true);
  }

  private void refuse(Message reason) {
    sender.tell(reason);
    Help.usage(sender, route).ifPresent(sender::tell);
  }

  private Message unknownSub(String word) {
    return Message.of("common.command.unknown-sub")
        .with("command", route.path())
        .with("input", Hints.echo(word))
        .with("hint", Hints.about(word, subNames()));
  }

  private Message extra(String word, Slots slots) {
    Stream<Parameter> options = slots.options().stream().filter(one -> one.isOpenTo(sender));
    return Message.of("common.command.extra")
        .with("input", Hints.echo(word))
        .with("hint", Hints.nearest(word, options.map(Parameter::name).toList()));
  }

  private List<String> subNames() {
    return command.subsOpenTo(sender).stream().map(Command::name).toList();
  }

  private static Message missing(Parameter parameter) {
    return Message.of("common.command.missing").with("argument", parameter.name());
  }

  private static Message noPermission(Permission permission) {
    return Message.of("common.command.no-permission").with("permission", permission.node());
  }
}
