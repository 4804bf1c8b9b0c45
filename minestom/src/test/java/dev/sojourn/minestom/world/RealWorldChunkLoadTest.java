package dev.sojourn.minestom.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.formats.anvil.RegionFolder;
import dev.sojourn.formats.anvil.WorldFolder;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.ChunkView;
import dev.sojourn.formats.block.LegacyIdUpgrader;
import dev.sojourn.formats.fixture.SharedTestData;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RealWorldChunkLoadTest extends WorldTestBase {
  @ParameterizedTest
  @ValueSource(strings = {"mc-1.18.1-gomc", "paper-1.20-server", "paper-1.21.8-snowy"})
  void liveChunksHaveTheBlocksAndBiomesOfTheirFiles(String name) {
    for (RegionFolder folder : WorldFolder.open(SharedTestData.world(name)).dimensions().values()) {
      MinestomWorld world =
          worlds.open(
              folder.environment().id(),
              folder.environment(),
              folder,
              Optional.of(folder.path()),
              false);
      List<ChunkPos> sample =
          folder.regions().stream()
              .flatMap(region -> folder.finishedChunks(region).stream())
              .limit(6)
              .toList();
      assertThat(sample).isNotEmpty();
      for (ChunkPos pos : sample) {
        load(world, pos);
        assertAlike(world.chunk(pos).orElseThrow(), folder.read(pos).orElseThrow());
      }
    }
  }

  private static void assertAlike(ChunkView live, ChunkContent stored) {
    for (int cell = 0; cell < 256 * (live.maxY() - live.minY() + 1); cell += 37) {
      int x = cell & 15;
      int z = (cell >> 4) & 15;
      int y = live.minY() + (cell >> 8);
      BlockState expected = LegacyIdUpgrader.current(stored.block(x, y, z));
      assertThat(live.block(x, y, z).id()).isEqualTo(expected.id());
      assertThat(live.block(x, y, z).properties()).containsAllEntriesOf(expected.properties());
      assertThat(live.biome(x, y, z)).isEqualTo(stored.biome(x, y, z));
      assertThat(y <= live.topY(x, z) || expected.isAir()).isTrue();
    }
  }
}
