package dev.sojourn.core.command;

import dev.sojourn.core.command.Parameter.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The parameters that a line has yet to fill. Running and completing both match words by it. */
final class Slots {
  private final List<Parameter> open;

  Slots(Command command) {
    open = new ArrayList<>(command.parameters());
  }

  /** The parameter that the next word is for. An option's name is taken, leaving its value next. */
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

  /** None while a required argument is due, so that its value may be spelled like an option. */
  List<Parameter> options() {
    return required().isPresent()
        ? List.of()
        : open.stream().filter(one -> one.kind() == Kind.OPTION).toList();
  }
}
