package dev.sojourn.common.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BundledMessagesTest {
  private static final Path ROOT = Path.of(System.getProperty("sojourn.root"));

  /** A key that is written out whole, for a message or as a command's description. */
  private static final Pattern LITERAL_KEY =
      Pattern.compile(
          "(?:Message\\.of\\(|Command\\.named\\(\\s*\"[^\"]+\",)\\s*\"([^\"]+)\"\\s*\\)");

  private final Map<String, MiniMessageTemplate> english =
      BundledMessages.read(MessageCatalog.ENGLISH);

  @Test
  void everyLocaleHasTheSameKeysAndPlaceholders() {
    for (String locale : BundledMessages.LOCALES) {
      assertThat(signatures(BundledMessages.read(locale)))
          .as(locale)
          .hasSameElementsAs(signatures(english));
    }
  }

  @Test
  void everyKeyInTheSourcesExists() throws IOException {
    Set<String> used = new TreeSet<>();
    for (Path source : mainSources()) {
      LITERAL_KEY
          .matcher(Files.readString(source))
          .results()
          .forEach(key -> used.add(key.group(1)));
    }
    assertThat(used).contains("common.literal");
    used.removeAll(english.keySet());
    assertThat(used).as("keys with no message").isEmpty();
  }

  @Test
  void everyFolderOfMessagesIsLoaded() throws IOException {
    try (Stream<Path> areas = Files.list(ROOT.resolve("common/src/main/resources/sojourn/lang"))) {
      assertThat(areas.map(area -> area.getFileName().toString()))
          .isSubsetOf(BundledMessages.AREAS);
    }
  }

  private static List<String> signatures(Map<String, MiniMessageTemplate> messages) {
    return messages.entrySet().stream().map(e -> e.getKey() + e.getValue().placeholders()).toList();
  }

  private static List<Path> mainSources() throws IOException {
    List<Path> sources = new ArrayList<>();
    try (Stream<Path> modules = Files.list(ROOT)) {
      for (Path main :
          modules
              .map(module -> module.resolve("src/main/java"))
              .filter(Files::isDirectory)
              .toList()) {
        try (Stream<Path> files = Files.walk(main)) {
          files.filter(file -> file.toString().endsWith(".java")).forEach(sources::add);
        }
      }
    }
    return sources;
  }
}
