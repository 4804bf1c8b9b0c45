package dev.sojourn.common.command;

import dev.sojourn.platform.Message;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** The result of parsing one argument: its value, or the reason why it was refused. */
sealed interface ArgumentParseResult<T> {
  record Value<T>(T value) implements ArgumentParseResult<T> {}

  record Refused<T>(Message reason) implements ArgumentParseResult<T> {}

  static <T> ArgumentParseResult<T> of(Optional<T> value, Supplier<Message> otherwise) {
    return value.isPresent() ? new Value<>(value.get()) : new Refused<>(otherwise.get());
  }

  default <R> ArgumentParseResult<R> then(Function<T, ArgumentParseResult<R>> next) {
    return switch (this) {
      case Value<T> read -> next.apply(read.value());
      case Refused<T> refused -> new Refused<>(refused.reason());
    };
  }
}
