package dev.sojourn.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows {@code docs/authors/first-dungeon.md} with the page's own files and commands. */
class DungeonTutorialTest {
  private static final Pattern FILE = Pattern.compile("(?ms)^`([\\w/.]+)`\n\n```\\w+\n(.*?)^```");
  private static final Pattern COMMAND =
      Pattern.compile("(?m)^\\$ \\./sojourn (.*)\n((?:[^$`].*\n)*)");

  @TempDir Path folder;
  private Path pack;
  private String page;

  @BeforeEach
  void typeInTheFiles() throws IOException {
    page =
        Files.readString(
            Path.of(System.getProperty("sojourn.root"), "docs/authors/first-dungeon.md"));
    pack = folder.resolve("run/datapacks/crypt");
    for (MatchResult block : FILE.matcher(page).results().toList()) {
      Path file = pack.resolve(block.group(1));
      Files.createDirectories(file.getParent());
      Files.writeString(file, block.group(2));
    }
  }

  @Test
  void eachCommandPrintsWhatThePageSays() {
    assertThat(COMMAND.matcher(page).results().toList())
        .hasSize(3)
        .allSatisfy(command -> {
          CliResult cliResult =
              CliResult.of(
                  Stream.of(command.group(1).split(" "))
                      .map(word -> word.startsWith("run/") ? folder.resolve(word) : word)
                      .toArray());
          assertThat(cliResult.err()).isEmpty();
          assertThat(cliResult.out()).startsWith(command.group(2));
          assertThat(cliResult.exit()).isZero();
        });
    assertThat(folder.resolve("run/crypt.png")).isNotEmptyFile();
  }

  @Test
  void withoutItsRequiredPieceAboutOneLayoutInFiveFails() throws IOException {
    Path definition = pack.resolve("data/mine/dungeons/crypt.json");
    Files.writeString(
        definition, Files.readString(definition).replaceFirst(".*required_pieces.*", ""));

    String report = CliResult.of("simulate", "--pack", pack, "mine:crypt", "--seeds", 1000).out();

    assertThat(
            report
                .lines()
                .filter(line -> line.contains("fails: No script completes the run."))
                .count())
        .isBetween(150L, 250L);
  }
}
