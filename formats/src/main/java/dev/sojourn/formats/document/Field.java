package dev.sojourn.formats.document;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The typed value of a node. Call {@link #required}, {@link #or} or {@link #optional} to say what
 * happens if it is absent. An invalid value has already been reported and counts as absent, so that
 * reading continues and finds the other mistakes.
 */
public final class Field<T> {
  private final Node node;
  private final String expected;
  private final @Nullable T value;
  private final Supplier<T> standIn;

  Field(Node node, String expected, @Nullable T value, Supplier<T> standIn) {
    this.node = node;
    this.expected = expected;
    this.value = value;
    this.standIn = standIn;
  }

  /**
   * The value. If there is none, the document will be refused and this returns a placeholder. If
   * {@link #map} cannot convert the placeholder, it throws the problems so far, which {@link
   * Document#read} handles.
   */
  public T required() {
    if (value != null) {
      return value;
    }
    node.reportIfMissing(expected);
    try {
      return standIn.get();
    } catch (RuntimeException noStandIn) {
      throw node.refusal();
    }
  }

  public T or(T fallback) {
    return value != null ? value : fallback;
  }

  public Optional<T> optional() {
    return Optional.ofNullable(value);
  }

  /** Adds a check. The complaint is printed after the value, as in {@code "must be even"}. */
  public Field<T> check(Predicate<? super T> rule, String complaint) {
    if (value == null || rule.test(value)) {
      return this;
    }
    node.error(node.describe() + " " + complaint + ".");
    return new Field<>(node, expected, null, standIn);
  }

  /** Converts the value. An {@link IllegalArgumentException}'s message becomes an error here. */
  public <R> Field<R> map(Function<? super T, ? extends R> convert) {
    R converted = null;
    if (value != null) {
      try {
        converted = convert.apply(value);
      } catch (IllegalArgumentException | InputException e) {
        node.error(String.valueOf(e.getMessage()));
      }
    }
    return new Field<>(node, expected, converted, () -> convert.apply(standIn.get()));
  }

  Field<T> standingIn(T substitute) {
    return new Field<>(node, expected, value, () -> substitute);
  }
}
