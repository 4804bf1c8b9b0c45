package dev.sojourn.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.formats.fixture.SharedTestData;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlanCommandTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "kkmn-stronghold, example:plain_stronghold, plain_stronghold, 1, '-23,6'",
    "kkmn-stronghold, example:plain_stronghold, plain_stronghold, 3, '-9,-4'",
    "historic-stronghold, historic_stronghold:historic_stronghold, historic-stronghold, 42, '-7,13'"
  })
  void itPrintsTheExpectedLayoutAndNothingElse(
      String pack, String structure, String file, long seed, String chunk) {
    CliResult cliResult =
        CliResult.of(
            "plan",
            "--pack",
            SharedTestData.datapack(pack),
            "--structure",
            structure,
            "--seed",
            seed,
            "--chunk=" + chunk,
            "--json");

    assertThat(cliResult.exit()).isZero();
    assertThat(SharedTestData.path("expected/%s_seed%s_chunk%s.json".formatted(file, seed, chunk)))
        .hasContent(cliResult.out());
  }

  @Test
  void aDungeonsMapShowsItsArrivalGateAndWalls() throws IOException {
    Path png = folder.resolve("maps/barrow.png");

    CliResult cliResult =
        CliResult.of("plan", "--dungeon", "sojourn:barrow", "--seed", -7, "--map", png);

    assertThat(cliResult.out()).contains("sojourn:barrow/tomb", "Players arrive at", "gate hall");
    BufferedImage map = ImageIO.read(png.toFile());
    int withoutLegend = map.getWidth() - 150;
    assertThat(
            IntStream.of(map.getRGB(0, 0, withoutLegend, map.getHeight(), null, 0, withoutLegend))
                .map(argb -> argb & 0xffffff)
                .distinct())
        .contains(0x6ee787, 0xff5d5d, 0xc9d1dc);
  }

  @Test
  void floorsAboveOneAnotherGetAPanelEach() throws IOException {
    String storey = ".".repeat(20) + " E" + ".".repeat(19) + " " + "#".repeat(20) + " ";

    assertThat(areaOfMap(storey.repeat(3))).isGreaterThan(areaOfMap(storey));
  }

  @Test
  void mistakesAreExplained() {
    assertThat(CliResult.of("plan", "--structure", "nope", "--seed", 1).err())
        .contains("No pack has the jigsaw structure");
    assertThat(
            CliResult.of("plan", "--pack", folder.resolve("gone"), "--dungeon", "x", "--seed", 1)
                .exit())
        .isOne();
    assertThat(CliResult.of("plan", "--seed", 1).exit()).isEqualTo(2);
    assertThat(CliResult.of("plan", "--dungeon", "a", "--structure", "b", "--seed", 1).exit())
        .isEqualTo(2);
    assertThat(CliResult.of("plan", "--dungeon", "barrow", "--seed", 1, "--chunk=9999999,0").exit())
        .isEqualTo(2);
  }

  private int areaOfMap(String side) throws IOException {
    new TestPackBuilder(folder).corridor("hall", side).pool("start", "hall").dungeon("");
    Path png = folder.resolve("map.png");
    assertThat(
            CliResult.of("plan", "--pack", folder, "--dungeon", "run", "--seed", 1, "--map", png)
                .exit())
        .isZero();
    BufferedImage map = ImageIO.read(png.toFile());
    return map.getWidth() * map.getHeight();
  }
}
