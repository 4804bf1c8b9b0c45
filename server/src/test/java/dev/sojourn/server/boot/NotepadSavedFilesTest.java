package dev.sojourn.server.boot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sojourn.engine.addon.AddOnRegistry;
import dev.sojourn.engine.config.ServerFolder;
import dev.sojourn.engine.wiring.GameSystems;
import dev.sojourn.formats.document.ConfigProblem;
import dev.sojourn.minestom.registry.MinestomRegistries;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A server's folder as it comes from Notepad, with the extensions hidden. */
class NotepadSavedFilesTest {
  @TempDir Path dir;

  @ParameterizedTest
  @ValueSource(strings = {"Sojourn.YML", "sojourn.yaml", "sojourn.yml.txt", "sojourn.yml.yml"})
  void theConfigIsFoundUnderAnySpellingAndNoTemplateHidesIt(String name) throws IOException {
    save(name, "Access:\n  WhiteList: Yes\n");
    new ServerFolder(dir).createDefaults(ServerConfig.SECTIONS);

    assertThat(read().access().whitelist()).isTrue();
  }

  @Test
  void ofTwoConfigsNeitherIsGuessed() throws IOException {
    save("sojourn.yml", "");
    save("sojourn.yaml", "");

    assertThatThrownBy(this::read).hasMessageContaining("sojourn.yaml, sojourn.yml. Keep one");
  }

  @Test
  void whatWouldSilentlyDoNothingIsAWarning() throws IOException {
    save("datapacks/mine/data/mine/dungeons/crypt.json.txt", "{}");
    save("lang/en_us.yml", "server.spawn.done: '&aHome'\nserver.spawn.help: R&d & more");

    assertThat(read().warnings())
        .map(ConfigProblem::toString)
        .satisfiesExactly(
            pack -> assertThat(pack).contains("crypt.json.txt", "Not read"),
            lang -> assertThat(lang).contains("en_us.yml:1", "& colour codes"));
  }

  private ServerConfig read() {
    return ServerConfig.of(
        new ServerFolder(dir),
        Optional.empty(),
        GameSystems.with(AddOnRegistry.none(), new MinestomRegistries()));
  }

  private void save(String name, String text) throws IOException {
    Files.createDirectories(dir.resolve(name).getParent());
    Files.writeString(
        dir.resolve(name), "\uFEFF" + text.replace("\n", "\r\n"), StandardCharsets.UTF_16LE);
  }
}
