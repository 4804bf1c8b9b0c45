package dev.sojourn.core.text;

import dev.sojourn.formats.datapack.Datapacks;
import dev.sojourn.formats.datapack.Findings;
import dev.sojourn.formats.datapack.PackFile;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.formats.document.Node;
import dev.sojourn.formats.document.Parsed;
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
public final class Catalog {
  static final String ENGLISH = "en_us";

  /** By key, then by a locale as the game writes it. */
  private final Map<String, SortedMap<String, Template>> templates;

  private Catalog(Map<String, SortedMap<String, Template>> templates) {
    this.templates = templates;
  }

  public static Catalog bundled() {
    Catalog catalog = new Catalog(Map.of());
    for (String locale : BundledText.LOCALES) {
      catalog = catalog.with(locale, BundledText.read(locale));
    }
    return catalog;
  }

  /**
   * Adds the packs' {@code assets/<ns>/lang/<locale>.json}, as MiniMessage. A later pack's text
   * replaces an earlier one's, but no pack can reword Sojourn's own messages.
   *
   * @throws InputException with the problems of all the files
   */
  public Parsed<Catalog> withPacks(Datapacks packs) {
    Findings findings = new Findings();
    Catalog catalog = this;
    for (Map.Entry<String, List<PackFile>> language : packs.languages().entrySet()) {
      for (PackFile file : language.getValue()) {
        catalog =
            catalog.with(language.getKey(), findings.read(file, this::packTexts).orElse(Map.of()));
      }
    }
    return findings.conclude(catalog);
  }

  private Map<String, PackText> packTexts(Node root) {
    Map<String, PackText> texts = new HashMap<>();
    root.lenient()
        .entries()
        .forEach((key, node) -> {
          if (templates.containsKey(key)) {
            node.warn(
                "This is ignored: a pack cannot reword Sojourn's own messages. Use the server's lang folder.");
          } else if (!node.isPresent()) {
            node.warn("This has no text, and is ignored.");
          } else {
            texts.put(key, PackText.read(node));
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
  public Parsed<Catalog> withOverrides(Path folder) {
    return Overrides.apply(this, folder);
  }

  Catalog with(String locale, Map<String, ? extends Template> added) {
    Map<String, SortedMap<String, Template>> merged = new HashMap<>(templates);
    added.forEach((key, template) -> {
      SortedMap<String, Template> versions = new TreeMap<>(versionsOf(key));
      versions.put(locale.toLowerCase(Locale.ROOT).replace('-', '_'), template);
      merged.put(key, versions);
    });
    return new Catalog(merged);
  }

  Set<String> keys() {
    return templates.keySet();
  }

  /**
   * Finds a message in the reader's locale. It falls back to another locale of their language, then
   * to English, then to any.
   */
  Optional<Template> find(String key, Locale reader) {
    SortedMap<String, Template> versions = versionsOf(key);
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

  private SortedMap<String, Template> versionsOf(String key) {
    return templates.getOrDefault(key, new TreeMap<>());
  }

  private static Optional<Template> first(SortedMap<String, Template> versions) {
    return versions.values().stream().findFirst();
  }
}
