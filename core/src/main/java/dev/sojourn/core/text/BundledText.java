package dev.sojourn.core.text;

import dev.sojourn.formats.document.Document;
import dev.sojourn.formats.document.Node;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The messages in the jar: {@code sojourn/lang/<area>/<locale>.yml}. */
final class BundledText {
  static final List<String> LOCALES = List.of(Catalog.ENGLISH, "zh_cn");

  /** An area whose files are not on the class path is skipped. */
  static final List<String> AREAS =
      List.of(
          "common", "player", "companion", "reward", "rtp", "dungeon", "studio", "site", "server");

  private BundledText() {}

  static Map<String, Markup> read(String locale) {
    Map<String, Markup> messages = new HashMap<>();
    for (String area : AREAS) {
      String name = "sojourn/lang/" + area + "/" + locale + ".yml";
      try (InputStream in = BundledText.class.getResourceAsStream("/" + name)) {
        if (in != null) {
          messages.putAll(Document.open(name, in).read(root -> read(area, root)).value());
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return messages;
  }

  private static Map<String, Markup> read(String area, Node root) {
    Map<String, Markup> messages = new HashMap<>();
    LangFile.messages(root)
        .forEach((key, node) -> {
          if (!key.startsWith(area + ".")) {
            node.error("Every key in this file must be under \"" + area + "\".");
          }
          LangFile.markup(node).ifPresent(markup -> messages.put(key, markup));
        });
    return messages;
  }
}
