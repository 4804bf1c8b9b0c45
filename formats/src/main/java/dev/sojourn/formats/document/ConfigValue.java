package dev.sojourn.formats.document;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The typed value of a node. Call {@link #required}, {@link #or} or {@link #optional} to say what
 * happens if it is absent. An invalid value has already been reported and counts as absent, so that
 * reading continues and finds the other mistakes.
 */
public final class ConfigValue<T> {
  private final ConfigNode node;
  private final String expected;
  private final @Nullable T value;
  private final Supplier<T> placeholder;

  ConfigValue(ConfigNode node, String expected, @Nullable T value, Supplier<T> placeholder) {
    this.node = node;
    this.expected = expected;
    this.value = value;
    this.placeholder = placeholder;
  }

  /**
   * The value. If there is none, the document will be refused and this returns a placeholder. If
   * {@link #map} cannot convert the placeholder, it throws the problems so far, which {@link
   * ConfigDocument#read} handles.
   */
  public T required() {
    if (value != null) {
      return value;
    }
    node.reportIfMissing(expected);
    try {
      return placeholder.get();
    } catch (RuntimeException noPlaceholder) {
      throw node.refusal();
    }
  }

  public T or(T fallback) {
    return value != null ? value : fallback;
  }

  public Optional<T> optional() {
    return Optional.ofNullable(value);
  }

  /** A value that fails the test counts as left out, with no error. */
  public ConfigValue<T> filter(Predicate<? super T> wanted) {
    return new ConfigValue<>(node, expected, optional().filter(wanted).orElse(null), placeholder);
  }

  /** Adds a check. The complaint is printed after the value, as in {@code "must be even"}. */
  public ConfigValue<T> check(Predicate<? super T> rule, String complaint) {
    if (value == null || rule.test(value)) {
      return this;
    }
    node.error(node.describe() + " " + complaint + ".");
    return new ConfigValue<>(node, expected, null, placeholder);
  }

  /** Converts the value. An {@link IllegalArgumentException}'s message becomes an error here. */
  public <R> ConfigValue<R> map(Function<? super T, ? extends R> convert) {
    R converted = null;
    if (value != null) {
      try {
        converted = convert.apply(value);
      } catch (IllegalArgumentException | InputException e) {
        node.error(String.valueOf(e.getMessage()));
      }
    }
    return new ConfigValue<>(node, expected, converted, () -> convert.apply(placeholder.get()));
  }

  /** Converts the value. If that gives nothing, the converter has reported why. */
  public <R> ConfigValue<R> flatMap(Function<? super T, Optional<R>> convert) {
    return new ConfigValue<>(
        node,
        expected,
        optional().flatMap(convert).orElse(null),
        () -> {
          throw node.refusal();
        });
  }

  /** Adds a check that throws an {@link IllegalArgumentException}, as {@link #map} allows. */
  public ConfigValue<T> validate(Consumer<? super T> rule) {
    return map(valid -> {
      rule.accept(valid);
      return valid;
    });
  }

  ConfigValue<T> withPlaceholder(T substitute) {
    return new ConfigValue<>(node, expected, value, () -> substitute);
  }
}
