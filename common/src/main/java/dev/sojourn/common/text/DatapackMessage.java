package dev.sojourn.common.text;

import dev.sojourn.formats.document.ConfigNode;
import dev.sojourn.formats.document.NameMatcher;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.minimessage.MiniMessage;
import net.kyori.adventure.text.minimessage.tag.resolver.TagResolver;
import net.kyori.adventure.text.minimessage.tag.standard.StandardTags;
import net.kyori.adventure.text.serializer.plain.PlainTextComponentSerializer;

/** A message from a pack's language file. It has no placeholders, so it is parsed once. */
record DatapackMessage(Component text) implements MessageTemplate {
  private static final MiniMessage PARSER =
      MiniMessage.builder()
          .tags(TagResolver.resolver(StandardTags.defaults(), MiniMessageTemplate.STYLES))
          .build();

  private static final Pattern TAG = Pattern.compile("</?[#!a-zA-Z][^\\s<>]*>");

  /**
   * Reads MiniMessage. The file may have been written for the game, so nothing in it is an error: a
   * text with {@code §} codes is left to the client, and an unknown tag is shown as it is typed.
   */
  static DatapackMessage read(ConfigNode node) {
    String source = node.string().or("");
    if (source.contains("§")) {
      if (TAG.matcher(source).find()) {
        node.warn("Tags are not read in a text that has § colour codes. Use tags alone.");
      }
      return new DatapackMessage(Component.text(source));
    }
    Component unescaped = PARSER.deserialize(source.replace("\\\\", "_").replace("\\<", "_"));
    TAG.matcher(PlainTextComponentSerializer.plainText().serialize(unescaped))
        .results()
        .forEach(tag ->
            node.warn(
                NameMatcher.quote(tag.group())
                    + " is no tag, and is shown as it is typed. For a plain <, write \\<."));
    return new DatapackMessage(PARSER.deserialize(source));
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
