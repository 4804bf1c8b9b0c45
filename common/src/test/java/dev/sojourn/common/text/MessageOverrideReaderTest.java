package dev.sojourn.common.text;

import static dev.sojourn.common.text.MessageRendererTest.plain;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sojourn.formats.document.ConfigProblem;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.platform.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import net.kyori.adventure.text.Component;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MessageOverrideReaderTest {
  private static final MessageCatalog BASE =
      MessageCatalog.bundled()
          .with("en_us", Map.of("crypt.title", new DatapackMessage(Component.text("Crypt"))));
  private static final Message SECONDS = Message.of("common.duration.seconds").with("count", 5);

  @TempDir Path folder;

  private void write(String file, String text) throws IOException {
    Files.writeString(folder.resolve(file), text);
  }

  private String show(Message message, Locale locale) {
    return plain(new MessageRenderer(BASE.withOverrides(folder).value()).render(message, locale));
  }

  @ParameterizedTest
  @ValueSource(strings = {"en_us.yml", "en-US.yaml", "en.yml"})
  void anOverrideRewordsOneLanguage(String file) throws IOException {
    write(file, "common:\n  duration:\n    seconds: '<gold><COUNT> \\<sec> <3'");
    assertThat(show(SECONDS, Locale.US)).isEqualTo("5 <sec> <3");
    assertThat(show(SECONDS, Locale.CHINA)).isEqualTo("5秒");
  }

  @Test
  void aNewLanguageFallsBackToEnglishKeyByKey() throws IOException {
    write("de_de.yml", "common.duration.seconds: <count> Sek.");
    assertThat(show(SECONDS, Locale.of("de", "AT"))).isEqualTo("5 Sek.");
    assertThat(show(Message.of("crypt.title"), Locale.GERMANY)).isEqualTo("Crypt");
  }

  @Test
  void aPacksTextCanBeOverriddenWithSeveralLines() throws IOException {
    write("en_us.yml", "crypt.title: [<bold>Tomb, of Kings]");
    assertThat(show(Message.of("crypt.title"), Locale.US)).isEqualTo("Tomb\nof Kings");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          common.duration.secnds: x | Did you mean "common.duration.seconds"?
          common.duration.seconds: <cuont> | Did you mean "count"?
          common.duration.seconds: <gren>x | <gren> is neither a tag
          common.duration.seconds: <red x | "<red" is a broken tag
          common.duration.seconds: <color:nope>x | "<color:nope>" is a broken tag
          common.duration.seconds: x</red> | "</red>" is a broken tag
          common.duration.seconds: §cx | Use tags
          """)
  void aMistakeIsReportedWithItsPlace(String line, String advice) throws IOException {
    write("en_us.yml", "# mine\n" + line);
    assertThatThrownBy(() -> BASE.withOverrides(folder))
        .hasMessageContainingAll("en_us.yml:2", advice);
  }

  @Test
  void theMistakesOfAllFilesComeAtOnce() throws IOException {
    write("en_us.yml", "a: x\nb: y");
    write("zh_cn.yml", "a: [");
    assertThatThrownBy(() -> BASE.withOverrides(folder))
        .isInstanceOfSatisfying(InputException.class, e -> assertThat(e.problems()).hasSize(3));
  }

  @Test
  void aMisnamedFileIsAWarningAndAMissingFolderIsNothing() throws IOException {
    write("en_us.yml.txt", "a: x");
    write(".DS_Store", "");
    assertThat(BASE.withOverrides(folder).warnings())
        .map(ConfigProblem::file)
        .singleElement()
        .asString()
        .endsWith(".txt");
    assertThat(BASE.withOverrides(folder.resolve("none")).warnings()).isEmpty();
  }
}
