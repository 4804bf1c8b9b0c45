package dev.sojourn.core.command;

import java.util.Map;
import java.util.Optional;

/** The argument values parsed from one command line. */
public final class Arguments {
  private final Map<Argument<?>, Object> values;

  Arguments(Map<Argument<?>, Object> values) {
    this.values = Map.copyOf(values);
  }

  /** The value of an argument that the command {@linkplain Command#takes takes}. */
  public <T> T get(Argument<T> argument) {
    return find(argument)
        .orElseThrow(
            () -> new IllegalArgumentException(argument.name() + " is not a required argument"));
  }

  @SuppressWarnings("unchecked") // Each value was read by the argument that is its key.
  public <T> Optional<T> find(Argument<T> argument) {
    return Optional.ofNullable((T) values.get(argument));
  }
}
