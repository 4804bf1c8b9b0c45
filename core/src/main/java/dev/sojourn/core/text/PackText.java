package dev.sojourn.core.text;

import dev.sojourn.formats.document.Names;
import dev.sojourn.formats.document.Node;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.minimessage.MiniMessage;
import net.kyori.adventure.text.minimessage.tag.resolver.TagResolver;
import net.kyori.adventure.text.minimessage.tag.standard.StandardTags;
import net.kyori.adventure.text.serializer.plain.PlainTextComponentSerializer;

/** A message from a pack's language file. It has no placeholders, so it is parsed once. */
record PackText(Component text) implements Template {
  private static final MiniMessage PARSER =
      MiniMessage.builder()
          .tags(TagResolver.resolver(StandardTags.defaults(), Markup.STYLES))
          .build();

  private static final Pattern TAG = Pattern.compile("</?[#!a-zA-Z][^\\s<>]*>");

  /**
   * Reads MiniMessage. The file may have been written for the game, so nothing in it is an error: a
   * text with {@code §} codes is left to the client, and an unknown tag is shown as it is typed.
   */
  static PackText read(Node node) {
    String source = node.string().or("");
    if (source.contains("§")) {
      if (TAG.matcher(source).find()) {
        node.warn("Tags are not read in a text that has § colour codes. Use tags alone.");
      }
      return new PackText(Component.text(source));
    }
    Component unescaped = PARSER.deserialize(source.replace("\\\\", "_").replace("\\<", "_"));
    TAG.matcher(PlainTextComponentSerializer.plainText().serialize(unescaped))
        .results()
        .forEach(tag ->
            node.warn(
                Names.quote(tag.group())
                    + " is no tag, and is shown as it is typed. For a plain <, write \\<."));
    return new PackText(PARSER.deserialize(source));
  }

  @Override
  public Component fill(Map<String, Component> arguments) {
    return text;
  }

  @Override
  public Set<String> placeholders() {
    return Set.of();
  }
}
