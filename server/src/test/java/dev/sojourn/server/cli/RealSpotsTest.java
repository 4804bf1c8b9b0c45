package dev.sojourn.server.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.testkit.fixture.SharedData;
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
class RealSpotsTest {
  private record Land(String world, String dimension, String regions) {}

  private static final List<Land> ALL =
      List.of(
          new Land("mc-1.21.3-survival", "overworld", "region"),
          new Land("paper-1.21.8-snowy", "overworld", "region"),
          new Land("paper-1.20-server", "overworld", "world/region"),
          new Land("paper-1.20-server", "the_nether", "world_nether/DIM-1/region"),
          new Land("paper-1.20-server", "the_end", "world_the_end/DIM1/region"),
          new Land("paper-1.20.4-plains", "overworld", "region"),
          new Land("mc-1.18.1-gomc", "overworld", "region"),
          new Land("lz4-pumpkin-1.21.9", "overworld", "region"));

  @TempDir Path folder;

  @Test
  void anIndependentJudgeFindsNoSpotUnsafeAndNoneMissing() throws Exception {
    // The script is slow, so all run at once.
    Map<Land, Process> judges = new LinkedHashMap<>();
    try {
      for (Land land : ALL) {
        judges.put(land, scanAndJudge(land));
      }
      for (Map.Entry<Land, Process> judge : judges.entrySet()) {
        String verdict = new String(judge.getValue().getInputStream().readAllBytes(), UTF_8);
        assertThat(judge.getValue().waitFor()).as("%s: %s", judge.getKey(), verdict).isZero();
      }
    } finally {
      judges.values().forEach(Process::destroy);
    }
  }

  private Process scanAndJudge(Land land) throws IOException {
    Path world = SharedData.world(land.world);
    Path csv = folder.resolve(land.world + "-" + land.dimension + ".csv");
    Outcome scan = Outcome.of("scan", world, "--dimension", land.dimension, "--spots", csv);
    assertThat(scan.exit()).as(scan.err()).isZero();
    List<String> command = new ArrayList<>(List.of("python3"));
    Stream.of(SharedData.path("../tools/check-spots"), world.resolve(land.regions), csv)
        .forEach(path -> command.add(path.toString()));
    if (land.dimension.equals("the_nether")) {
      command.add("--roofed");
    }
    return new ProcessBuilder(command).redirectErrorStream(true).start();
  }
}
