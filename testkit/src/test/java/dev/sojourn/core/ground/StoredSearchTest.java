package dev.sojourn.core.ground;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.formats.anvil.ChunkOutcome;
import dev.sojourn.formats.anvil.RegionFolder;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.ChunkView;
import dev.sojourn.formats.block.Environment;
import dev.sojourn.testkit.fixture.RegionWriter;
import dev.sojourn.testkit.fixture.Terrain;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A search skips runs of one block in a stored chunk, and reads every block of one in memory. The
 * results must be the same.
 */
class StoredSearchTest {
  private static final List<String> BLOCKS =
      List.of(
          ("air air air air cave_air stone netherrack dirt sand lava water fire oak_leaves bedrock"
                  + " short_grass vine magma_block oak_fence snow cobweb glass gravel")
              .split(" "));

  @ParameterizedTest
  @ValueSource(ints = {1, 4, 7, 11, 22})
  void skippingRunsChangesNoVerdict(int kindsOfBlock, @TempDir Path folder) {
    Random random = new Random(kindsOfBlock);
    Terrain terrain = Terrain.empty(new ChunkPos(-3, 2), Environment.NETHER);
    for (int column = 0; column < 256; column++) {
      for (int y = 0; y < 140; ) {
        int top = y + (random.nextBoolean() ? random.nextInt(2) : random.nextInt(40));
        terrain.column(column & 15, column >> 4, y, top, BLOCKS.get(random.nextInt(kindsOfBlock)));
        y = top + 1;
      }
    }
    new RegionWriter(folder).put(terrain.chunk());

    assertThat(
            new RegionFolder(folder, Environment.NETHER)
                .inspect(terrain.chunk().pos(), StoredSearchTest::verdicts))
        .isEqualTo(new ChunkOutcome.Finished<>(verdicts(terrain.chunk())));
  }

  private static List<Footing> verdicts(ChunkView chunk) {
    List<Footing> verdicts = new ArrayList<>();
    SafetyRule rule = SafetyRule.standard();
    for (Stratum stratum : Stratum.values()) {
      SpotFinder finder = new SpotFinder(rule, stratum);
      verdicts.add(finder.inChunk(chunk, 0));
      verdicts.add(finder.inChunk(chunk, 0, spot -> spot.feet().y() % 50 == 0));
      for (int column = 0; column < 256; column++) {
        verdicts.add(finder.inColumn(chunk, column & 15, column >> 4));
      }
    }
    return verdicts;
  }
}
