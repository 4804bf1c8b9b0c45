package dev.sojourn.formats.anvil;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.StructureStart;
import dev.sojourn.formats.block.WorldEnvironment;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.formats.fixture.SharedTestData;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RealWorldReadingTest {
  @ParameterizedTest
  @CsvSource({
    "mc-1.21.3-survival, OVERWORLD, 547",
    "paper-1.21.8-snowy, OVERWORLD, 625",
    "paper-1.20-server, OVERWORLD, 650",
    "paper-1.20-server, NETHER, 529",
    "paper-1.20-server, END, 529",
    "paper-1.20.4-plains, OVERWORLD, 483",
    "mc-1.18.1-gomc, OVERWORLD, 593",
    "lz4-pumpkin-1.21.9, OVERWORLD, 199"
  })
  void everyFinishedChunkIsReadWhole(String world, WorldEnvironment environment, int finished) {
    RegionFolder folder = WorldFolder.open(SharedTestData.world(world)).dimension(environment);

    List<Integer> heights =
        folder.regions().stream()
            .flatMap(region -> folder.finishedChunks(region).stream())
            .map(pos -> folder.read(pos).orElseThrow())
            .map(chunk -> chunk.maxY() + 1 - chunk.minY())
            .toList();

    assertThat(heights).hasSize(finished).containsOnly(environment.height());
  }

  @ParameterizedTest
  @CsvSource({
    "paper-1.21.8-snowy, 5, 4, minecraft:ruined_portal",
    "paper-1.20.4-plains, 17, -34, minecraft:village_plains"
  })
  void structuresAreFoundWhereTheyStart(String world, int x, int z, String id) {
    RegionFolder folder = WorldFolder.open(SharedTestData.world(world)).mainDimension();

    assertThat(folder.structuresNear(new ChunkPos(x, z), 0))
        .map(StructureStart::id)
        .containsExactly(id);
  }

  @Test
  void aWorldFromBefore118IsCalledTooOld() {
    Path old = SharedTestData.world("old-1.17.1");

    assertThatThrownBy(() -> WorldFolder.open(old))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("too old");
  }
}
