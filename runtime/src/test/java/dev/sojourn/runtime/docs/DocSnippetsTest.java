package dev.sojourn.runtime.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DocSnippetsTest {
  private static final Path ROOT = Path.of(System.getProperty("sojourn.root"));
  private static final Pattern BLOCK = Pattern.compile("(?s)```(?:java|xml)\n(.*?)```");

  @ParameterizedTest
  @CsvSource({
    "docs/developers/embedding.md, embedding saving-host",
    "docs/developers/add-ons.md, addon"
  })
  void theCodeOnAPageIsThatOfItsExamples(String page, String examples) throws IOException {
    StringBuilder code = new StringBuilder();
    for (String example : examples.split(" ", -1)) {
      try (Stream<Path> files = Files.walk(ROOT.resolve("examples").resolve(example))) {
        for (Path file : files.filter(it -> it.toString().matches(".*\\.(java|xml)")).toList()) {
          code.append(Files.readString(file));
        }
      }
    }

    assertThat(BLOCK.matcher(Files.readString(ROOT.resolve(page))).results())
        .isNotEmpty()
        .allSatisfy(block -> assertThat(code).containsIgnoringWhitespaces(block.group(1)));
  }
}
