package dev.sojourn.server.terrain;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.ChunkSection;
import dev.sojourn.formats.block.PalettedContainer;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GeneratorStabilityTest {
  /**
   * If this fails, the change would move the terrain of saved worlds: do not just update the hash.
   */
  @ParameterizedTest
  @CsvSource({"1, 1, 2389171002", "1, -8093274519027346, 31776702"})
  void aVersionAlwaysMakesTheSameWorld(int version, long seed, long expected) {
    GeneratedWorldInspector world = new GeneratedWorldInspector(seed);
    List<ChunkPos> chunks = new ArrayList<>(world.sampleChunks());
    chunks.addAll(new ChunkPos(1_874_000, -1_874_000).around(1));
    CRC32 crc = new CRC32();
    chunks.forEach(pos -> crc.update(Long.toString(hash(undecorated(world, pos))).getBytes(UTF_8)));
    crc.update(world.generator().hub().gateways().toString().getBytes(UTF_8));

    assertThat(DefaultWorldGenerator.VERSION).isEqualTo(version);
    assertThat(crc.getValue()).isEqualTo(expected);
  }

  @Test
  void chunksAreTheSameInAnyOrderOnAnyThread() {
    List<ChunkPos> chunks = new ChunkPos(3, 3).around(5);
    DefaultWorldGenerator shared = new DefaultWorldGenerator(5);

    List<Long> together =
        chunks.reversed().parallelStream()
            .map(pos -> hash(shared.read(pos).orElseThrow()))
            .toList();

    assertThat(together.reversed())
        .isEqualTo(
            chunks.stream().map(pos -> hash(new GeneratedWorldInspector(5).chunk(pos))).toList());
  }

  /**
   * Less the pads and windows of the hub's arches, which are the subject of {@link HubPlazaTest}.
   */
  private static ChunkContent undecorated(GeneratedWorldInspector world, ChunkPos pos) {
    ChunkContent chunk = world.generator().read(pos).orElseThrow();
    for (BlockPos pad : world.generator().hub().gateways()) {
      for (int cell = 0; cell < 3 * 3 * 5; cell++) {
        BlockPos at = pad.plus(cell % 3 - 1, cell / 9 - 1, cell / 3 % 3 - 1);
        chunk.set(at.x(), at.y(), at.z(), BlockState.AIR, null);
      }
    }
    return chunk;
  }

  /** Of what the cells hold, whatever the order of the palettes. */
  private static long hash(ChunkContent chunk) {
    long hash = 0;
    for (int y = chunk.minY() >> 4; y <= chunk.maxY() >> 4; y++) {
      hash = hash(hash, chunk.section(y).blocks(), ChunkSection.BLOCKS);
      hash = hash(hash, chunk.section(y).biomes(), ChunkSection.BIOME_CELLS);
    }
    return hash;
  }

  private static long hash(long before, PalettedContainer<?> palette, int cells) {
    int[] codes =
        palette.values().stream().mapToInt(value -> value.toString().hashCode()).toArray();
    long hash = before;
    for (int cell = 0; cell < cells; cell++) {
      hash = hash * 1_000_003 + codes[palette.indexAt(cell)];
    }
    return hash;
  }
}
