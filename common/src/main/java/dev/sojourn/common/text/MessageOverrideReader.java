package dev.sojourn.common.text;

import dev.sojourn.formats.document.ConfigDocument;
import dev.sojourn.formats.document.ConfigNode;
import dev.sojourn.formats.document.ConfigProblem;
import dev.sojourn.formats.document.ConfigProblem.Severity;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.formats.document.NameMatcher;
import dev.sojourn.formats.document.ValueWithWarnings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads the owner's {@code lang/} folder, and checks each override against the message it replaces.
 */
final class MessageOverrideReader {
  private static final Pattern FILE_NAME =
      Pattern.compile("(?i)([a-z]{2,3})(?:[_-]([a-z]{2,4}))?\\.(?:ya?ml|json)");

  private static final Pattern COLOUR_CODE = Pattern.compile("(?<![\\w&])&[0-9a-fk-or]");

  private MessageOverrideReader() {}

  static ValueWithWarnings<MessageCatalog> apply(MessageCatalog base, Path folder) {
    MessageCatalog catalog = base;
    List<ConfigProblem> problems = new ArrayList<>();
    for (Path file : filesIn(folder)) {
      Matcher name = FILE_NAME.matcher(file.getFileName().toString());
      if (!name.matches()) {
        problems.add(
            new ConfigProblem(
                Severity.WARNING,
                file.toString(),
                0,
                "",
                "Not read: name it for a locale, such as en_us.yml."));
        continue;
      }
      try {
        ValueWithWarnings<Map<String, MiniMessageTemplate>> overrides =
            ConfigDocument.open(file).read(root -> read(root, base));
        catalog =
            catalog.with(
                locale(name.group(1), Optional.ofNullable(name.group(2))), overrides.value());
        problems.addAll(overrides.warnings());
      } catch (InputException e) {
        problems.addAll(e.problems());
      }
    }
    if (problems.stream().anyMatch(ConfigProblem::isError)) {
      throw new InputException(problems);
    }
    return new ValueWithWarnings<>(catalog, problems);
  }

  /** A language alone stands for the bundled locale of that language, if there is one. */
  private static String locale(String language, Optional<String> country) {
    String prefix = language.toLowerCase(Locale.ROOT) + "_";
    return country
        .map(code -> prefix + code)
        .or(() ->
            BundledMessages.LOCALES.stream().filter(own -> own.startsWith(prefix)).findFirst())
        .orElse(prefix);
  }

  private static List<Path> filesIn(Path folder) {
    if (Files.notExists(folder)) {
      return List.of();
    }
    if (Files.isRegularFile(folder)
        && FILE_NAME.matcher(folder.getFileName().toString()).matches()) {
      return List.of(folder);
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> !file.getFileName().toString().startsWith(".")).sorted().toList();
    } catch (IOException e) {
      throw new InputException(folder + " must be a readable folder of language files.", e);
    }
  }

  private static Map<String, MiniMessageTemplate> read(ConfigNode root, MessageCatalog base) {
    Map<String, MiniMessageTemplate> messages = new HashMap<>();
    LangFile.messages(root)
        .forEach((typed, node) -> {
          Optional<String> key = NameMatcher.find(typed, base.keys());
          Optional<MiniMessageTemplate> markup = LangFile.markup(node);
          if (key.isEmpty()) {
            node.error(
                "Unknown message "
                    + NameMatcher.quote(typed)
                    + "."
                    + NameMatcher.hint(typed, base.keys()));
          } else if (markup.isPresent()) {
            checkPlaceholders(node, markup.get(), base.find(key.get(), Locale.US).orElseThrow());
            if (COLOUR_CODE.matcher(markup.get().source()).find()) {
              node.warn("& colour codes are shown as they are written. Use tags, such as <red>.");
            }
            messages.put(key.get(), markup.get());
          }
        });
    return messages;
  }

  private static void checkPlaceholders(
      ConfigNode node, MiniMessageTemplate override, MessageTemplate original) {
    Set<String> offered = original.placeholders();
    for (String name : override.placeholders()) {
      if (!offered.contains(name)) {
        node.error(
            "<"
                + name
                + "> is neither a tag nor one of this message's placeholders."
                + NameMatcher.hint(name, offered));
      }
    }
  }
}
