package dev.sojourn.promise;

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
    "docs/developers/embedding.md, examples/embedding",
    "docs/developers/add-ons.md, examples/addon"
  })
  void theCodeOnAPageIsThatOfItsExample(String page, String example) throws IOException {
    StringBuilder code =
        new StringBuilder(Files.readString(ROOT.resolve(example).resolve("pom.xml")));
    try (Stream<Path> files = Files.list(ROOT.resolve(example).resolve("src/main/java/example"))) {
      for (Path file : files.toList()) {
        code.append(Files.readString(file));
      }
    }

    assertThat(BLOCK.matcher(Files.readString(ROOT.resolve(page))).results())
        .isNotEmpty()
        .allSatisfy(block -> assertThat(code).containsIgnoringWhitespaces(block.group(1)));
  }
}
