package dev.sojourn.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.engine.addon.AddOnRegistry;
import dev.sojourn.engine.config.ServerFolder;
import dev.sojourn.engine.wiring.GameSystems;
import dev.sojourn.minestom.registry.MinestomRegistries;
import dev.sojourn.server.boot.ServerConfig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What an owner has from 0.1.0 works unedited: its default config, tutorial and message keys. */
class ReleasedFilesTest {
  private static final Path RELEASED =
      Path.of(System.getProperty("sojourn.root"), "server/src/test/resources/0.1.0");

  @Test
  void theDefaultConfigAndTheTutorialPackLoadWithNoWarning() {
    ServerConfig config = read(RELEASED);

    assertThat(config.warnings()).isEmpty();
    assertThat(config.rules().systems()).hasSize(3);
  }

  @Test
  void theTutorialPackPrintsWhatItsPageSaid() {
    Path pack = RELEASED.resolve("datapacks/crypt");

    assertThat(CliResult.of("validate", pack).out()).startsWith("No problems.");
    assertThat(CliResult.of("simulate", "--pack", pack, "mine:crypt", "--seeds", 1000).out())
        .startsWith("mine:crypt: 1000 of 1000 layouts pass. They have from 2 to 5 pieces.");
  }

  @Test
  void everyMessageCanStillBeReworded(@TempDir Path folder) throws IOException {
    List<String> keys = Files.readAllLines(RELEASED.resolve("message-keys.txt"));
    Files.write(
        Files.createDirectory(folder.resolve("lang")).resolve("en_us.yml"),
        keys.stream().map(key -> key + ": Reworded").toList());

    assertThat(keys).hasSize(610);
    assertThat(read(folder).warnings()).isEmpty();
  }

  private static ServerConfig read(Path folder) {
    return ServerConfig.of(
        new ServerFolder(folder),
        Optional.empty(),
        GameSystems.with(AddOnRegistry.none(), new MinestomRegistries()));
  }
}
