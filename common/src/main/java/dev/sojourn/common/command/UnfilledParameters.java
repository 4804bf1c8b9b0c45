package dev.sojourn.common.command;

import dev.sojourn.common.command.CommandParameter.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The parameters that a command line has not filled yet. Execution and tab completion both use it
 * to match words to parameters.
 */
final class UnfilledParameters {
  private final List<CommandParameter> unfilled;

  UnfilledParameters(CommandDefinition command) {
    unfilled = new ArrayList<>(command.parameters());
  }

  /**
   * Removes and returns the parameter for the next word. If that word is an option's name, it is
   * consumed, so that the option's value comes next.
   */
  Optional<CommandParameter> takeNext(CommandTokenizer commandTokenizer) {
    Optional<CommandParameter> option =
        options().stream()
            .filter(one -> one.name().equalsIgnoreCase(commandTokenizer.peek()))
            .findFirst();
    if (option.isPresent()) {
      commandTokenizer.next();
    }
    Optional<CommandParameter> claimed = option.or(this::positional);
    claimed.ifPresent(unfilled::remove);
    return claimed;
  }

  Optional<CommandParameter> positional() {
    return unfilled.stream().filter(one -> one.kind() != Kind.OPTION).findFirst();
  }

  Optional<CommandParameter> required() {
    return positional().filter(one -> one.kind() == Kind.REQUIRED);
  }

  /**
   * The unfilled options. There are none while a required argument is still missing, so that its
   * value may be spelled like an option's name.
   */
  List<CommandParameter> options() {
    return required().isPresent()
        ? List.of()
        : unfilled.stream().filter(one -> one.kind() == Kind.OPTION).toList();
  }
}
