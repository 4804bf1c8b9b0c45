package dev.sojourn.common.text;

import dev.sojourn.formats.document.ConfigNode;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** The layout of a language file: keys nested or dotted, each with a line or a list of lines. */
final class LangFile {
  private LangFile() {}

  /** The node of each message, by its dotted key. */
  static Map<String, ConfigNode> messages(ConfigNode root) {
    Map<String, ConfigNode> messages = new LinkedHashMap<>();
    collect(root, messages);
    return messages;
  }

  /** Empty if the message is left blank, or is broken and has been reported. */
  static Optional<MiniMessageTemplate> markup(ConfigNode message) {
    return message
        .list(line -> line.string().required())
        .map(lines -> MiniMessageTemplate.parse(String.join("\n", lines).replaceFirst("\n\\z", "")))
        .optional();
  }

  private static void collect(ConfigNode section, Map<String, ConfigNode> into) {
    for (ConfigNode node : section.entries().values()) {
      if (node.isSection()) {
        collect(node, into);
      } else if (node.isPresent() && into.putIfAbsent(node.path(), node) != null) {
        node.error("This message is given twice. Keep one of them.");
      }
    }
  }
}
