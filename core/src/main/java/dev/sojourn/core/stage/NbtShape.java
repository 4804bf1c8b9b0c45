package dev.sojourn.core.stage;

import dev.sojourn.formats.block.Ids;
import dev.sojourn.formats.document.Names;
import dev.sojourn.formats.document.Numbers;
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
sealed interface NbtShape {
  NbtShape ANY = new Value("anything", tag -> true, value -> value);
  NbtShape NUMBER = new Value("a number", NumberBinaryTag.class::isInstance, NbtShape::number);
  NbtShape FLAG = new Value("true or false", NumberBinaryTag.class::isInstance, NbtShape::flag);
  NbtShape ID = new Value("an id", StringBinaryTag.class::isInstance, NbtShape::id);

  /**
   * Converts an author's keys and values to the game's spelling and types, since the game would
   * ignore {@code "health": "40"}. Takes and returns maps, lists and scalars, and leaves unused
   * parts as they are.
   *
   * @throws IllegalArgumentException if a number is wanted and something else is there
   */
  Object mend(Object value);

  /** A warning for each part that will not be used. {@code path} is the path of the tag. */
  Stream<String> unused(BinaryTag tag, String path);

  /** A compound with these keys. */
  record Section(Map<String, NbtShape> keys) implements NbtShape {
    @Override
    public Object mend(Object value) {
      if (!(value instanceof Map<?, ?> section)) {
        return value;
      }
      Map<String, Object> mended = new LinkedHashMap<>();
      section.forEach((typed, part) -> {
        String key = Names.find(typed.toString(), keys.keySet()).orElseGet(typed::toString);
        mended.put(key, keys.getOrDefault(key, ANY).mend(part));
      });
      return mended;
    }

    @Override
    public Stream<String> unused(BinaryTag tag, String path) {
      if (!(tag instanceof CompoundBinaryTag section)) {
        return Stream.of(mismatch(path, "a section"));
      }
      return section.stream()
          .sorted(Comparator.comparing(part -> part.getKey()))
          .flatMap(
              part -> unused(part.getKey(), part.getValue(), path.isEmpty() ? "" : path + "."));
    }

    private Stream<String> unused(String key, BinaryTag part, String prefix) {
      NbtShape shape = keys.get(key);
      return shape != null
          ? shape.unused(part, prefix + key)
          : Stream.of(
              "The key %s is not supported, and is ignored.%s"
                  .formatted(Names.quote(prefix + key), Names.suggestion(key, keys.keySet())));
    }
  }

  /** A list. The item schema is a supplier, so that a schema can contain itself. */
  record Each(Supplier<NbtShape> item) implements NbtShape {
    @Override
    public Object mend(Object value) {
      return value instanceof List<?> items
          ? items.stream().map(item.get()::mend).toList()
          : List.of(item.get().mend(value));
    }

    @Override
    public Stream<String> unused(BinaryTag tag, String path) {
      return tag instanceof ListBinaryTag items
          ? items.stream().flatMap(one -> item.get().unused(one, path))
          : Stream.of(mismatch(path, "a list"));
    }
  }

  /** One value, of which {@code expected} names the type. */
  record Value(String expected, Predicate<BinaryTag> fits, UnaryOperator<Object> spelling)
      implements NbtShape {
    @Override
    public Object mend(Object value) {
      return spelling.apply(value);
    }

    @Override
    public Stream<String> unused(BinaryTag tag, String path) {
      return fits.test(tag) ? Stream.empty() : Stream.of(mismatch(path, expected));
    }
  }

  private static String mismatch(String path, String expected) {
    return "The key %s is ignored, since it is not %s.".formatted(Names.quote(path), expected);
  }

  private static Object number(Object value) {
    if (value instanceof Number) {
      return value;
    }
    return parse(value)
        .orElseThrow(() ->
            new IllegalArgumentException(Names.quote(value.toString()) + " is not a number."));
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
    return Numbers.parse(number.toString().replaceFirst("(?i)[bslfd]$", ""))
        .map(n -> Numbers.isWhole(n) ? n.toBigInteger() : n);
  }

  /** In an old attribute's id, such as {@code generic.maxHealth}, the letter case has a meaning. */
  private static Object id(Object value) {
    return value instanceof String typed && !typed.contains(".")
        ? Names.id(typed, "minecraft")
            .map(id -> typed.contains(":") ? id : Ids.brief(id))
            .orElse(typed)
        : value;
  }
}
