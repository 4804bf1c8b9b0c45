package dev.sojourn.server.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.testkit.fixture.SharedData;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The judge lies beside the real worlds, and shares no code with Sojourn. */
class RealSpotsTest {
  @ParameterizedTest
  @CsvSource({
    "mc-1.21.3-survival, overworld, region",
    "paper-1.21.8-snowy, overworld, region",
    "paper-1.20-server, overworld, world/region",
    "paper-1.20-server, the_nether, world_nether/DIM-1/region",
    "paper-1.20-server, the_end, world_the_end/DIM1/region",
    "paper-1.20.4-plains, overworld, region",
    "mc-1.18.1-gomc, overworld, region",
    "lz4-pumpkin-1.21.9, overworld, region"
  })
  void anIndependentJudgeFindsNoSpotUnsafeAndNoneMissing(
      String name, String dimension, String regions, @TempDir Path folder)
      throws IOException, InterruptedException {
    Path world = SharedData.world(name);
    Path csv = folder.resolve("spots.csv");
    assertThat(Outcome.of("scan", world, "--dimension", dimension, "--spots", csv).exit()).isZero();

    String judge = SharedData.path("../tools/check-spots").toString();
    List<String> command =
        new ArrayList<>(
            List.of("python3", judge, world.resolve(regions).toString(), csv.toString()));
    if (dimension.equals("the_nether")) {
      command.add("--roofed");
    }
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String verdict = new String(process.getInputStream().readAllBytes(), UTF_8);

    assertThat(process.waitFor()).as(verdict).isZero();
  }
}
