package dev.sojourn.common.text;

import dev.sojourn.formats.datapack.DatapackFile;
import dev.sojourn.formats.datapack.DatapackStack;
import dev.sojourn.formats.datapack.ProblemCollector;
import dev.sojourn.formats.document.ConfigNode;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.formats.document.ValueWithWarnings;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Every message in every language, as an immutable value. Start from {@link #bundled}, add packs'
 * text, and add the owner's overrides last, so that they can reword that too.
 */
public final class MessageCatalog {
  static final String ENGLISH = "en_us";

  /** By key, then by a locale as the game writes it. */
  private final Map<String, SortedMap<String, MessageTemplate>> templates;

  private MessageCatalog(Map<String, SortedMap<String, MessageTemplate>> templates) {
    this.templates = templates;
  }

  public static MessageCatalog bundled() {
    MessageCatalog catalog = new MessageCatalog(Map.of());
    for (String locale : BundledMessages.LOCALES) {
      catalog = catalog.with(locale, BundledMessages.read(locale));
    }
    return catalog;
  }

  /**
   * Adds the packs' {@code assets/<ns>/lang/<locale>.json}, as MiniMessage. A later pack's text
   * replaces an earlier one's, but no pack can reword Sojourn's own messages.
   *
   * @throws InputException with the problems of all the files
   */
  public ValueWithWarnings<MessageCatalog> withPacks(DatapackStack packs) {
    ProblemCollector problems = new ProblemCollector();
    MessageCatalog catalog = this;
    for (Map.Entry<String, List<DatapackFile>> language : packs.languages().entrySet()) {
      for (DatapackFile file : language.getValue()) {
        catalog =
            catalog.with(language.getKey(), problems.read(file, this::packTexts).orElse(Map.of()));
      }
    }
    return problems.finish(catalog);
  }

  private Map<String, DatapackMessage> packTexts(ConfigNode root) {
    Map<String, DatapackMessage> texts = new HashMap<>();
    root.lenient()
        .entries()
        .forEach((key, node) -> {
          if (templates.containsKey(key)) {
            node.warn(
                "This is ignored: a pack cannot reword Sojourn's own messages. Use the server's lang folder.");
          } else if (!node.isPresent()) {
            node.warn("This has no text, and is ignored.");
          } else {
            texts.put(key, DatapackMessage.read(node));
          }
        });
    return texts;
  }

  /**
   * Adds the owner's {@code <locale>.yml} files, in any language: a folder of them, or one. A
   * missing folder has none.
   *
   * @throws InputException with the problems of all the files
   */
  public ValueWithWarnings<MessageCatalog> withOverrides(Path folder) {
    return MessageOverrideReader.apply(this, folder);
  }

  MessageCatalog with(String locale, Map<String, ? extends MessageTemplate> added) {
    Map<String, SortedMap<String, MessageTemplate>> merged = new HashMap<>(templates);
    added.forEach((key, template) -> {
      SortedMap<String, MessageTemplate> versions = new TreeMap<>(versionsOf(key));
      versions.put(locale.toLowerCase(Locale.ROOT).replace('-', '_'), template);
      merged.put(key, versions);
    });
    return new MessageCatalog(merged);
  }

  Set<String> keys() {
    return templates.keySet();
  }

  /**
   * Finds a message in the reader's locale. It falls back to another locale of their language, then
   * to English, then to any.
   */
  Optional<MessageTemplate> find(String key, Locale reader) {
    SortedMap<String, MessageTemplate> versions = versionsOf(key);
    String language = reader.getLanguage() + "_";
    return Optional.ofNullable(
            versions.get(language + reader.getCountry().toLowerCase(Locale.ROOT)))
        .or(() ->
            ENGLISH.startsWith(language)
                ? Optional.empty()
                : first(versions.subMap(language, language + "~")))
        .or(() -> Optional.ofNullable(versions.get(ENGLISH)))
        .or(() -> first(versions));
  }

  private SortedMap<String, MessageTemplate> versionsOf(String key) {
    return templates.getOrDefault(key, new TreeMap<>());
  }

  private static Optional<MessageTemplate> first(SortedMap<String, MessageTemplate> versions) {
    return versions.values().stream().findFirst();
  }
}
