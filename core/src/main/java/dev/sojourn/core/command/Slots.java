package dev.sojourn.core.command;

import dev.sojourn.core.command.Parameter.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The parameters that a command line has not filled yet. Execution and tab completion both use it
 * to match words to parameters.
 */
final class Slots {
  private final List<Parameter> open;

  Slots(Command command) {
    open = new ArrayList<>(command.parameters());
  }

  /**
   * Removes and returns the parameter for the next word. If that word is an option's name, it is
   * consumed, so that the option's value comes next.
   */
  Optional<Parameter> claim(Words words) {
    Optional<Parameter> option =
        options().stream().filter(one -> one.name().equalsIgnoreCase(words.peek())).findFirst();
    if (option.isPresent()) {
      words.next();
    }
    Optional<Parameter> claimed = option.or(this::positional);
    claimed.ifPresent(open::remove);
    return claimed;
  }

  Optional<Parameter> positional() {
    return open.stream().filter(one -> one.kind() != Kind.OPTION).findFirst();
  }

  Optional<Parameter> required() {
    return positional().filter(one -> one.kind() == Kind.REQUIRED);
  }

  /**
   * The unfilled options. There are none while a required argument is still missing, so that its
   * value may be spelled like an option's name.
   */
  List<Parameter> options() {
    return required().isPresent()
        ? List.of()
        : open.stream().filter(one -> one.kind() == Kind.OPTION).toList();
  }
}
