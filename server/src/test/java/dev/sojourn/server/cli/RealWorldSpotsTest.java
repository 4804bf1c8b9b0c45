package dev.sojourn.server.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.formats.fixture.SharedTestData;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Checks the spots that {@code scan} finds in real worlds with an independent script, which is
 * stored beside those worlds and shares no code with Sojourn.
 */
class RealWorldSpotsTest {
  private record WorldDimension(String world, String dimension, String regions) {}

  private static final List<WorldDimension> ALL =
      List.of(
          new WorldDimension("mc-1.21.3-survival", "overworld", "region"),
          new WorldDimension("paper-1.21.8-snowy", "overworld", "region"),
          new WorldDimension("paper-1.20-server", "overworld", "world/region"),
          new WorldDimension("paper-1.20-server", "the_nether", "world_nether/DIM-1/region"),
          new WorldDimension("paper-1.20-server", "the_end", "world_the_end/DIM1/region"),
          new WorldDimension("paper-1.20.4-plains", "overworld", "region"),
          new WorldDimension("mc-1.18.1-gomc", "overworld", "region"),
          new WorldDimension("lz4-pumpkin-1.21.9", "overworld", "region"));

  @TempDir Path folder;

  @Test
  void anIndependentJudgeFindsNoSpotUnsafeAndNoneMissing() throws Exception {
    // The script is slow, so all run at once.
    Map<WorldDimension, Process> checkers = new LinkedHashMap<>();
    try {
      for (WorldDimension worldDimension : ALL) {
        checkers.put(worldDimension, scanAndCheck(worldDimension));
      }
      for (Map.Entry<WorldDimension, Process> checker : checkers.entrySet()) {
        String verdict = new String(checker.getValue().getInputStream().readAllBytes(), UTF_8);
        assertThat(checker.getValue().waitFor()).as("%s: %s", checker.getKey(), verdict).isZero();
      }
    } finally {
      checkers.values().forEach(Process::destroy);
    }
  }

  private Process scanAndCheck(WorldDimension worldDimension) throws IOException {
    Path world = SharedTestData.world(worldDimension.world);
    Path csv = folder.resolve(worldDimension.world + "-" + worldDimension.dimension + ".csv");
    CliResult scan =
        CliResult.of("scan", world, "--dimension", worldDimension.dimension, "--spots", csv);
    assertThat(scan.exit()).as(scan.err()).isZero();
    List<String> command = new ArrayList<>(List.of("python3"));
    Stream.of(
            SharedTestData.path("../tools/check-spots"), world.resolve(worldDimension.regions), csv)
        .forEach(path -> command.add(path.toString()));
    if (worldDimension.dimension.equals("the_nether")) {
      command.add("--roofed");
    }
    return new ProcessBuilder(command).redirectErrorStream(true).start();
  }
}
