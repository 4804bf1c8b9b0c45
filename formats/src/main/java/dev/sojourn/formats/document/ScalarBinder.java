package dev.sojourn.formats.document;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;

/** Reads a key that holds one value: text, a number, a duration, an enum or a position. */
final class ScalarBinder {
  private static final Duration TICK = Duration.ofMillis(50);

  private ScalarBinder() {}

  static ConfigValue<?> read(ConfigNode node, BoundKey key) {
    Class<?> type = key.rawType();
    if (type.isEnum()) {
      return node.oneOf(ScalarParser.constants(type));
    }
    return switch (type.getSimpleName()) {
      case "String" -> text(node, key);
      case "boolean", "Boolean" -> node.bool();
      case "int", "Integer" ->
          key.has(Bind.DurationRange.class)
              ? duration(node, key).map(time -> (int) time.dividedBy(TICK))
              : number(
                  node,
                  key,
                  NumberRange.whole(Integer.MIN_VALUE, Integer.MAX_VALUE),
                  BigDecimal::intValue);
      case "long", "Long" ->
          number(
              node, key, NumberRange.whole(Long.MIN_VALUE, Long.MAX_VALUE), BigDecimal::longValue);
      case "float", "Float" ->
          number(
              node,
              key,
              NumberRange.decimal(-Float.MAX_VALUE, Float.MAX_VALUE),
              BigDecimal::floatValue);
      case "double", "Double" ->
          number(
              node,
              key,
              NumberRange.decimal(-Double.MAX_VALUE, Double.MAX_VALUE),
              BigDecimal::doubleValue);
      case "Duration" -> duration(node, key);
      case "BlockPos" -> node.blockPos();
      case "Object" -> node.raw();
      default -> throw new IllegalStateException("The binder has no reader for " + type);
    };
  }

  private static ConfigValue<String> text(ConfigNode node, BoundKey key) {
    ConfigValue<String> text =
        key.find(Bind.NamespacedId.class).map(id -> node.id(id.value())).orElseGet(node::string);
    Bind.Matches form = key.find(Bind.Matches.class).orElse(null);
    if (form != null) {
      text = text.check(value -> value.matches(form.regex()), form.otherwise());
    }
    Bind.Size size = key.find(Bind.Size.class).orElse(null);
    return size == null
        ? text
        : text.check(t -> t.length() <= size.max(), "is longer than " + size.max() + " characters")
            .check(t -> t.length() >= size.min(), "is shorter than " + size.min() + " characters");
  }

  private static ConfigValue<Number> number(
      ConfigNode node, BoundKey key, NumberRange ofType, Function<BigDecimal, Number> convert) {
    Optional<NumberRange> clamp =
        key.find(Bind.Clamp.class).map(range -> ofType.within(range.min(), range.max()));
    Optional<NumberRange> limit =
        key.find(Bind.Range.class).map(range -> ofType.within(range.min(), range.max()));
    return clamp.map(node::clamped).orElseGet(() -> node.number(limit.orElse(ofType))).map(convert);
  }

  private static ConfigValue<Duration> duration(ConfigNode node, BoundKey key) {
    Bind.DurationRange range = key.find(Bind.DurationRange.class).orElse(null);
    if (range == null) {
      return node.duration();
    }
    Duration min = DurationParser.parse(range.min());
    Duration max = DurationParser.parse(range.max());
    return node.duration()
        .check(
            time -> time.compareTo(min) >= 0 && time.compareTo(max) <= 0,
            min.isZero()
                ? "is longer than " + range.max()
                : "must be from " + range.min() + " to " + range.max());
  }
}
