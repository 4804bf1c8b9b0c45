package dev.sojourn.formats.jigsaw.template;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * What a data-mode structure block says, such as {@code trigger hall script=mine:ambush radius=4}.
 *
 * @param kind the first word, in lower case
 * @param name the next word that is no option; empty if there is none
 * @param options the {@code key=value} words, with keys in lower case; a further bare word is an
 *     option that is {@code true}
 */
public record MarkerText(String kind, String name, Map<String, String> options) {
  public MarkerText {
    options = Map.copyOf(options);
  }

  /** Empty if the text is blank. */
  public static Optional<MarkerText> parse(String text) {
    if (text.isBlank()) {
      return Optional.empty();
    }
    List<String> words = List.of(text.strip().split("\\s+", -1));
    String name = "";
    Map<String, String> options = new HashMap<>();
    for (String word : words.subList(1, words.size())) {
      int equals = word.indexOf('=');
      if (equals >= 0) {
        options.put(word.substring(0, equals).toLowerCase(Locale.ROOT), word.substring(equals + 1));
      } else if (name.isEmpty()) {
        name = word;
      } else {
        options.put(word.toLowerCase(Locale.ROOT), "true");
      }
    }
    return Optional.of(new MarkerText(words.getFirst().toLowerCase(Locale.ROOT), name, options));
  }

  /** The same text with its {@code facing} option turned, since the block itself faces no way. */
  public MarkerText turned(TemplateRotation rotation) {
    Map<String, String> turned = new HashMap<>(options);
    BlockDirection.withId(options.getOrDefault("facing", "").toLowerCase(Locale.ROOT))
        .ifPresent(facing -> turned.put("facing", rotation.rotate(facing).id()));
    return new MarkerText(kind, name, turned);
  }

  /** The form that {@link #parse} reads. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder(name.isEmpty() ? kind : kind + " " + name);
    new TreeMap<>(options)
        .forEach((key, value) -> text.append(' ').append(key).append('=').append(value));
    return text.toString();
  }
}
