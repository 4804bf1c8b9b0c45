package dev.sojourn.common.command;

import java.util.Map;
import java.util.Optional;

/** The argument values parsed from one command line. */
public final class ParsedArguments {
  private final Map<CommandArgument<?>, Object> values;

  ParsedArguments(Map<CommandArgument<?>, Object> values) {
    this.values = Map.copyOf(values);
  }

  /** The value of an argument that the command {@linkplain CommandDefinition#takes takes}. */
  public <T> T get(CommandArgument<T> argument) {
    return find(argument)
        .orElseThrow(
            () -> new IllegalArgumentException(argument.name() + " is not a required argument"));
  }

  @SuppressWarnings("unchecked") // Each value was read by the argument that is its key.
  public <T> Optional<T> find(CommandArgument<T> argument) {
    return Optional.ofNullable((T) values.get(argument));
  }
}
