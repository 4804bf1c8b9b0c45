package dev.sojourn.core.command;

import dev.sojourn.core.text.Message;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** The result of parsing one argument: its value, or the reason why it was refused. */
sealed interface Reading<T> {
  record Value<T>(T value) implements Reading<T> {}

  record Refused<T>(Message reason) implements Reading<T> {}

  static <T> Reading<T> of(Optional<T> value, Supplier<Message> otherwise) {
    return value.isPresent() ? new Value<>(value.get()) : new Refused<>(otherwise.get());
  }

  default <R> Reading<R> then(Function<T, Reading<R>> next) {
    return switch (this) {
      case Value<T> read -> next.apply(read.value());
      case Refused<T> refused -> new Refused<>(refused.reason());
    };
  }
}
