package dev.sojourn.formats.document;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A node read as some type, waiting to be told what its absence means. A bad value has been
 * reported by now and counts as absent, so that reading goes on and finds the other mistakes.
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
   * The value. Without one the document will be refused, and this returns a stand-in; where {@link
   * #map} cannot convert that, it throws the problems so far, which {@link Document#read} handles.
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

  /** Adds a rule. The complaint follows the value: {@code "must be even"}. */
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
