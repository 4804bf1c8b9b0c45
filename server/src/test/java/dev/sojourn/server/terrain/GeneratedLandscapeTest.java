package dev.sojourn.server.terrain;

import static dev.sojourn.server.terrain.land.TerrainNoise.SEA_LEVEL;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.formats.block.BlockBox;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.server.terrain.land.TerrainBiome;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GeneratedLandscapeTest {
  private static final Map<String, BlockPos> PLACES = new GeneratedWorldInspector(1).biomes();

  private final GeneratedWorldInspector world = new GeneratedWorldInspector(1);

  @Test
  void everyBiomeOccurs() {
    assertThat(PLACES).hasSameSizeAs(TerrainBiome.values());
  }

  @Test
  void aboutAThirdIsOcean() {
    long ocean =
        IntStream.range(0, 2500)
            .mapToObj(i -> world.biomeAt(i % 50 * 900, i / 50 * 900))
            .filter(biome -> biome.endsWith("ocean"))
            .count();

    assertThat(ocean / 2500.0).isBetween(0.28, 0.39);
  }

  @ParameterizedTest
  @CsvSource({
    "plains, short_grass",
    "flower_forest, allium",
    "forest, oak_log",
    "birch_forest, birch_log",
    "dark_forest, dark_oak_log",
    "savanna, acacia_log",
    "taiga, spruce_log",
    "desert, cactus",
    "swamp, lily_pad",
    "snowy_plains, snow",
    "frozen_river, ice",
    "snowy_slopes, powder_snow",
    "beach, sand",
    "river, water"
  })
  void aBiomeHasItsOwnBlocks(String biome, String block) {
    assertThat(world.find(around(PLACES.get(biome), 24), block)).isNotEmpty();
  }

  @Test
  void theQueriesAgreeWithTheChunks() {
    for (BlockPos place : PLACES.values()) {
      for (int step = 0; step < 20; step++) {
        int x = place.x() + step;
        int z = place.z() - step;
        BlockPos ground = new BlockPos(x, world.heightAt(x, z), z);

        assertThat(world.chunk(ground.chunk()).biome(x, ground.y(), z))
            .isEqualTo(world.biomeAt(x, z));
        assertThat(world.name(ground)).doesNotMatch("air|water|ice|snow|.*_leaves");
        assertThat(world.name(ground.above()))
            .doesNotMatch("stone|dirt|grass_block|sand|snow_block");
        assertThat(world.block(new BlockPos(x, SEA_LEVEL, z)).isAir()).isFalse();
      }
    }
  }

  @Test
  void bedrockClosesTheWorldAndSectionsAwayFromTheSurfaceHoldOneBlock() {
    ChunkContent chunk = world.chunk(PLACES.get("plains").chunk());
    BlockPos corner = new BlockPos(chunk.pos().minBlockX(), chunk.minY(), chunk.pos().minBlockZ());

    assertThat(world.find(BlockBox.spanning(corner, corner.plus(15, 0, 15)), "bedrock"))
        .hasSize(256);
    assertThat(IntStream.range(-4, 20).filter(y -> chunk.section(y).blocks().values().size() > 1))
        .hasSizeLessThanOrEqualTo(4);
  }

  @Test
  void lavaLiesUnderTheSkyWithNowhereToFlow() {
    List<BlockPos> lava =
        GeneratedWorldInspector.ORIGIN.around(22).stream()
            .filter(world::hasLava)
            .flatMap(pos -> world.find(column(pos), "lava").stream())
            .toList();

    assertThat(lava).hasSizeGreaterThan(200);
    for (BlockPos pos : lava) {
      assertThat(world.name(world.top(pos.x(), pos.z()))).isEqualTo("lava");
      assertThat(
              Stream.of(
                      pos.below(),
                      pos.plus(1, 0, 0),
                      pos.plus(-1, 0, 0),
                      pos.plus(0, 0, 1),
                      pos.plus(0, 0, -1))
                  .map(world::name))
          .isSubsetOf("lava", "stone", "andesite", "tuff", "blackstone");
    }
  }

  @Test
  void theCanopyIsNoRougherAtChunkBordersThanBetweenThem() {
    BlockPos middle = PLACES.get("birch_forest");
    double[] roughness = new double[16];
    for (int x = middle.x() - 64; x < middle.x() + 64; x++) {
      for (int z = middle.z() - 64; z < middle.z() + 64; z++) {
        int height = world.top(x, z).y();
        roughness[x & 15] += Math.abs(height - world.top(x - 1, z).y());
        roughness[z & 15] += Math.abs(height - world.top(x, z - 1).y());
      }
    }

    // Trees keep to plots of four, so a border is compared with the other edges of plots.
    assertThat(roughness[0]).isLessThan(1.2 * (roughness[4] + roughness[8] + roughness[12]) / 3);
  }

  private static BlockBox around(BlockPos pos, int blocks) {
    return BlockBox.spanning(pos, pos).grown(blocks);
  }

  private static BlockBox column(ChunkPos pos) {
    return new BlockBox(
        pos.minBlockX(),
        SEA_LEVEL,
        pos.minBlockZ(),
        pos.minBlockX() + 15,
        100,
        pos.minBlockZ() + 15);
  }
}
