package dev.sojourn.common.text;

import dev.sojourn.formats.document.NameMatcher;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.format.NamedTextColor;
import net.kyori.adventure.text.format.TextDecoration;
import net.kyori.adventure.text.minimessage.Context;
import net.kyori.adventure.text.minimessage.MiniMessage;
import net.kyori.adventure.text.minimessage.ParsingException;
import net.kyori.adventure.text.minimessage.tag.Tag;
import net.kyori.adventure.text.minimessage.tag.resolver.ArgumentQueue;
import net.kyori.adventure.text.minimessage.tag.resolver.TagResolver;
import net.kyori.adventure.text.minimessage.tag.standard.StandardTags;
import net.kyori.adventure.text.serializer.plain.PlainTextComponentSerializer;
import org.jspecify.annotations.Nullable;

/** MiniMessage text that is known to parse. Any tag that is not a style is a placeholder. */
record MiniMessageTemplate(String source, Set<String> placeholders) implements MessageTemplate {
  static final TagResolver STYLES =
      TagResolver.resolver(
          StandardTags.color(),
          StandardTags.decorations(),
          StandardTags.gradient(),
          StandardTags.rainbow(),
          StandardTags.reset(),
          StandardTags.newline(),
          StandardTags.hoverEvent(),
          StandardTags.clickEvent(),
          StandardTags.translatable(),
          TagResolver.resolver("good", Tag.styling(NamedTextColor.GREEN)),
          TagResolver.resolver("bad", Tag.styling(NamedTextColor.RED)),
          TagResolver.resolver("warn", Tag.styling(NamedTextColor.YELLOW)),
          TagResolver.resolver("key", Tag.styling(NamedTextColor.AQUA)),
          TagResolver.resolver("soft", Tag.styling(NamedTextColor.GRAY)),
          TagResolver.resolver("heading", Tag.styling(NamedTextColor.GOLD, TextDecoration.BOLD)));

  private static final MiniMessage PARSER = MiniMessage.builder().tags(STYLES).build();

  /** MiniMessage leaves a tag that it cannot read in the text, so this finds broken tags there. */
  private static final Pattern LEFTOVER_TAG = Pattern.compile("<[/#a-zA-Z][^\\s>]*>?");

  /** Throws {@link IllegalArgumentException}, with a message for the author, if a tag is broken. */
  static MiniMessageTemplate parse(String source) {
    if (source.contains("§")) {
      throw new IllegalArgumentException("§ colour codes are not read. Use tags, such as <red>.");
    }
    Set<String> names = new TreeSet<>();
    Placeholders recorder =
        new Placeholders(
            name -> !STYLES.has(name),
            name -> {
              names.add(name);
              return Component.text("_");
            });
    Component sample;
    try {
      sample = PARSER.deserialize(source.replace("\\\\", "_").replace("\\<", "_"), recorder);
    } catch (ParsingException e) {
      throw new IllegalArgumentException(
          NameMatcher.quote(source) + " has a broken tag: " + e.detailMessage(), e);
    }
    Matcher leftover =
        LEFTOVER_TAG.matcher(PlainTextComponentSerializer.plainText().serialize(sample));
    if (leftover.find()) {
      throw new IllegalArgumentException(
          NameMatcher.quote(leftover.group()) + " is a broken tag. For a plain <, write \\<.");
    }
    return new MiniMessageTemplate(source, Collections.unmodifiableSet(names));
  }

  @Override
  public Component fill(Map<String, Component> arguments) {
    return PARSER.deserialize(
        source,
        new Placeholders(
            arguments::containsKey, name -> arguments.getOrDefault(name, Component.empty())));
  }

  private record Placeholders(Predicate<String> names, Function<String, Component> values)
      implements TagResolver {
    @Override
    public boolean has(String name) {
      return names.test(name);
    }

    @Override
    public @Nullable Tag resolve(String name, ArgumentQueue arguments, Context context) {
      return has(name) ? Tag.selfClosingInserting(values.apply(name)) : null;
    }
  }
}
