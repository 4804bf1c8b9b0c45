package dev.sojourn.core.stage;

import dev.sojourn.formats.block.Ids;
import dev.sojourn.formats.document.Names;
import dev.sojourn.formats.document.Numbers;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * Spells the parts of a mob's data that are used as the game does, which would pass over {@code
 * "health": "40"} without a word. All else is left as it is written.
 */
final class MobSpelling {
  private static final UnaryOperator<Object> ITEM =
      section(Map.of("id", MobSpelling::id, "count", MobSpelling::number));

  private static final UnaryOperator<Object> ATTRIBUTE =
      section(Map.of("id", MobSpelling::id, "base", MobSpelling::number));

  /** Before 1.20.5. */
  private static final UnaryOperator<Object> OLD_ATTRIBUTE =
      section(Map.of("Name", MobSpelling::id, "Base", MobSpelling::number));

  private static final UnaryOperator<Object> EQUIPMENT =
      section(
          Map.of(
              "mainhand",
              ITEM,
              "offhand",
              ITEM,
              "head",
              ITEM,
              "chest",
              ITEM,
              "legs",
              ITEM,
              "feet",
              ITEM,
              "body",
              ITEM));

  private static final UnaryOperator<Object> MOB =
      section(
          Map.of(
              "CustomName",
              name -> name,
              "Health",
              MobSpelling::number,
              "Size",
              MobSpelling::number,
              "attributes",
              each(ATTRIBUTE),
              "Attributes",
              each(OLD_ATTRIBUTE),
              "equipment",
              EQUIPMENT,
              "HandItems",
              each(ITEM),
              "ArmorItems",
              each(ITEM)));

  private MobSpelling() {}

  /**
   * Takes and gives maps, lists and scalars.
   *
   * @throws IllegalArgumentException if a number is wanted and something else is there
   */
  static Object mend(Object data) {
    return MOB.apply(data);
  }

  private static UnaryOperator<Object> section(Map<String, UnaryOperator<Object>> known) {
    return value -> {
      if (!(value instanceof Map<?, ?> section)) {
        return value;
      }
      Map<String, Object> mended = new LinkedHashMap<>();
      section.forEach((typed, part) -> {
        String key = Names.find(typed.toString(), known.keySet()).orElseGet(typed::toString);
        mended.put(key, known.getOrDefault(key, UnaryOperator.identity()).apply(part));
      });
      return mended;
    };
  }

  private static UnaryOperator<Object> each(UnaryOperator<Object> item) {
    return value -> value instanceof List<?> items ? items.stream().map(item).toList() : value;
  }

  private static Object number(Object value) {
    if (value instanceof Number) {
      return value;
    }
    // SNBT's suffixes, as in 40f, are a habit of those who write commands.
    return Numbers.parse(value.toString().replaceFirst("(?i)[bslfd]$", ""))
        .<Object>map(n -> Numbers.isWhole(n) ? n.toBigInteger() : n)
        .orElseThrow(() ->
            new IllegalArgumentException(Names.quote(value.toString()) + " is not a number."));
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
