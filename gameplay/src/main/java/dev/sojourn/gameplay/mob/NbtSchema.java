package dev.sojourn.gameplay.mob;

import dev.sojourn.formats.block.NamespacedIds;
import dev.sojourn.formats.document.NameMatcher;
import dev.sojourn.formats.document.NumberParser;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import net.kyori.adventure.nbt.BinaryTag;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.ListBinaryTag;
import net.kyori.adventure.nbt.NumberBinaryTag;
import net.kyori.adventure.nbt.StringBinaryTag;

/** Describes the NBT that Sojourn uses: which keys, and the type of each. */
sealed interface NbtSchema {
  NbtSchema ANY = new ValueSchema("anything", tag -> true, value -> value);
  NbtSchema NUMBER =
      new ValueSchema("a number", NumberBinaryTag.class::isInstance, NbtSchema::number);
  NbtSchema FLAG =
      new ValueSchema("true or false", NumberBinaryTag.class::isInstance, NbtSchema::flag);
  NbtSchema ID = new ValueSchema("an id", StringBinaryTag.class::isInstance, NbtSchema::id);

  /**
   * Converts an author's keys and values to the game's spelling and types, since the game would
   * ignore {@code "health": "40"}. Takes and returns maps, lists and scalars, and leaves unused
   * parts as they are.
   *
   * @throws IllegalArgumentException if a number is wanted and something else is there
   */
  Object normalise(Object value);

  /** A warning for each part that will not be used. {@code path} is the path of the tag. */
  Stream<String> unusedWarnings(BinaryTag tag, String path);

  /** A compound with these keys. */
  record CompoundSchema(Map<String, NbtSchema> keys) implements NbtSchema {
    @Override
    public Object normalise(Object value) {
      if (!(value instanceof Map<?, ?> section)) {
        return value;
      }
      Map<String, Object> normalised = new LinkedHashMap<>();
      section.forEach((typed, part) -> {
        String key = NameMatcher.find(typed.toString(), keys.keySet()).orElseGet(typed::toString);
        normalised.put(key, keys.getOrDefault(key, ANY).normalise(part));
      });
      return normalised;
    }

    @Override
    public Stream<String> unusedWarnings(BinaryTag tag, String path) {
      if (!(tag instanceof CompoundBinaryTag section)) {
        return Stream.of(mismatch(path, "a section"));
      }
      return section.stream()
          .sorted(Comparator.comparing(part -> part.getKey()))
          .flatMap(part ->
              unusedWarnings(part.getKey(), part.getValue(), path.isEmpty() ? "" : path + "."));
    }

    private Stream<String> unusedWarnings(String key, BinaryTag part, String prefix) {
      NbtSchema shape = keys.get(key);
      return shape != null
          ? shape.unusedWarnings(part, prefix + key)
          : Stream.of(
              "The key %s is not supported, and is ignored.%s"
                  .formatted(
                      NameMatcher.quote(prefix + key), NameMatcher.suggestion(key, keys.keySet())));
    }
  }

  /** A list. The item schema is a supplier, so that a schema can contain itself. */
  record ListSchema(Supplier<NbtSchema> item) implements NbtSchema {
    @Override
    public Object normalise(Object value) {
      return value instanceof List<?> items
          ? items.stream().map(item.get()::normalise).toList()
          : List.of(item.get().normalise(value));
    }

    @Override
    public Stream<String> unusedWarnings(BinaryTag tag, String path) {
      return tag instanceof ListBinaryTag items
          ? items.stream().flatMap(one -> item.get().unusedWarnings(one, path))
          : Stream.of(mismatch(path, "a list"));
    }
  }

  /** One value, of which {@code expected} names the type. */
  record ValueSchema(String expected, Predicate<BinaryTag> fits, UnaryOperator<Object> normaliser)
      implements NbtSchema {
    @Override
    public Object normalise(Object value) {
      return normaliser.apply(value);
    }

    @Override
    public Stream<String> unusedWarnings(BinaryTag tag, String path) {
      return fits.test(tag) ? Stream.empty() : Stream.of(mismatch(path, expected));
    }
  }

  private static String mismatch(String path, String expected) {
    return "The key %s is ignored, since it is not %s."
        .formatted(NameMatcher.quote(path), expected);
  }

  private static Object number(Object value) {
    if (value instanceof Number) {
      return value;
    }
    return parse(value)
        .orElseThrow(() ->
            new IllegalArgumentException(
                NameMatcher.quote(value.toString()) + " is not a number."));
  }

  private static Object flag(Object value) {
    return switch (value.toString().strip().toLowerCase(Locale.ROOT)) {
      case "true", "yes", "on" -> true;
      case "false", "no", "off" -> false;
      default -> parse(value).orElse(value);
    };
  }

  /** Accepts SNBT's number suffixes, as in 40f, which authors know from commands. */
  private static Optional<Object> parse(Object number) {
    return NumberParser.parse(number.toString().replaceFirst("(?i)[bslfd]$", ""))
        .map(n -> NumberParser.isWhole(n) ? n.toBigInteger() : n);
  }

  /** In an old attribute's id, such as {@code generic.maxHealth}, the letter case has a meaning. */
  private static Object id(Object value) {
    return value instanceof String typed && !typed.contains(".")
        ? NameMatcher.id(typed, "minecraft")
            .map(id -> typed.contains(":") ? id : NamespacedIds.withoutDefaultNamespace(id))
            .orElse(typed)
        : value;
  }
}
