package dev.sojourn.common.safety;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.formats.anvil.ChunkReadResult;
import dev.sojourn.formats.anvil.RegionFolder;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.ChunkView;
import dev.sojourn.formats.block.WorldEnvironment;
import dev.sojourn.formats.fixture.RegionFileWriter;
import dev.sojourn.formats.fixture.TestChunkBuilder;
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
class StoredChunkSearchTest {
  private static final List<String> BLOCKS =
      List.of(
          ("air air air air cave_air stone netherrack dirt sand lava water fire oak_leaves bedrock"
                  + " short_grass vine magma_block oak_fence snow cobweb glass gravel")
              .split(" "));

  @ParameterizedTest
  @ValueSource(ints = {1, 4, 7, 11, 22})
  void skippingRunsChangesNoVerdict(int kindsOfBlock, @TempDir Path folder) {
    Random random = new Random(kindsOfBlock);
    TestChunkBuilder testChunkBuilder =
        TestChunkBuilder.empty(new ChunkPos(-3, 2), WorldEnvironment.NETHER);
    for (int column = 0; column < 256; column++) {
      for (int y = 0; y < 140; ) {
        int top = y + (random.nextBoolean() ? random.nextInt(2) : random.nextInt(40));
        testChunkBuilder.column(
            column & 15, column >> 4, y, top, BLOCKS.get(random.nextInt(kindsOfBlock)));
        y = top + 1;
      }
    }
    new RegionFileWriter(folder).put(testChunkBuilder.chunk());

    assertThat(
            new RegionFolder(folder, WorldEnvironment.NETHER)
                .inspect(testChunkBuilder.chunk().pos(), StoredChunkSearchTest::verdicts))
        .isEqualTo(new ChunkReadResult.Finished<>(verdicts(testChunkBuilder.chunk())));
  }

  private static List<SafetyResult> verdicts(ChunkView chunk) {
    List<SafetyResult> verdicts = new ArrayList<>();
    SpotSafetyRule rule = SpotSafetyRule.standard();
    for (VerticalZone zone : VerticalZone.values()) {
      SafeSpotFinder finder = new SafeSpotFinder(rule, zone);
      verdicts.add(finder.inChunk(chunk, 0));
      verdicts.add(finder.inChunk(chunk, 0, spot -> spot.feet().y() % 50 == 0));
      for (int column = 0; column < 256; column++) {
        verdicts.add(finder.inColumn(chunk, column & 15, column >> 4));
      }
    }
    return verdicts;
  }
}
