package dev.sojourn.common.text;

import dev.sojourn.formats.document.ConfigNode;
import dev.sojourn.formats.document.ConfigValue;
import java.util.Map;
import net.kyori.adventure.text.Component;

/**
 * Reads a setting that is MiniMessage with no placeholders, such as the server list's description.
 */
public final class StyledTextReader {
  private StyledTextReader() {}

  /** A tag that cannot be read is shown as it was typed, with a warning on the node. */
  public static ConfigValue<Component> read(ConfigNode node) {
    return node.string().map(text -> parse(text, node));
  }

  private static Component parse(String text, ConfigNode node) {
    if (text.contains("§") && !text.contains("<")) {
      // The client draws these colour codes itself.
      return Component.text(text);
    }
    try {
      MiniMessageTemplate template = MiniMessageTemplate.parse(text);
      for (String tag : template.placeholders()) {
        node.warn("<%s> is no colour or style. For a plain <, write \\<.".formatted(tag));
      }
      return template.fill(Map.of());
    } catch (IllegalArgumentException broken) {
      node.warn(broken.getMessage() + " Until then the text is shown as it is typed.");
      return Component.text(text);
    }
  }
}
