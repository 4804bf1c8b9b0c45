package dev.sojourn.formats.document;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/**
 * Parses single values. Each method throws {@link IllegalArgumentException} with a user's message.
 */
final class ScalarParser {
  private ScalarParser() {}

  static boolean bool(String text) {
    return switch (NameMatcher.fold(text)) {
      case "true", "yes", "on" -> true;
      case "false", "no", "off" -> false;
      default -> throw refusal(text, "is neither true nor false.");
    };
  }

  static String id(String text, String defaultNamespace) {
    return NameMatcher.id(text, defaultNamespace)
        .orElseThrow(() ->
            refusal(
                text,
                "is not an id. An id is namespace:path, made of a-z, 0-9, _, - and ., and stays inside its pack."));
  }

  static String idOrTag(String text) {
    String word = text.strip();
    return word.startsWith("#") ? "#" + id(word.substring(1), "minecraft") : id(word, "minecraft");
  }

  static String oneOf(String text, Collection<String> known) {
    return NameMatcher.find(text, known)
        .orElseThrow(() -> refusal(text, "is not known." + NameMatcher.hint(text, known)));
  }

  static <E> Map<String, E> constants(Class<E> type) {
    Map<String, E> constants = new LinkedHashMap<>();
    for (E constant : type.getEnumConstants()) {
      constants.put(((Enum<?>) constant).name().toLowerCase(Locale.ROOT), constant);
    }
    return constants;
  }

  private static IllegalArgumentException refusal(String text, String complaint) {
    return new IllegalArgumentException(NameMatcher.quote(text) + " " + complaint);
  }
}
