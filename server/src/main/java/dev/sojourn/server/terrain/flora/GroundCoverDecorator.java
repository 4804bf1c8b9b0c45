package dev.sojourn.server.terrain.flora;

import static dev.sojourn.server.terrain.land.TerrainNoise.SEA_LEVEL;

import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.server.terrain.land.ChunkTerrainColumns;
import dev.sojourn.server.terrain.land.PositionalRandom;
import dev.sojourn.server.terrain.land.SurfaceMaterial;
import dev.sojourn.server.terrain.land.TerrainBiome;
import dev.sojourn.server.terrain.land.TerrainColumn;
import java.util.List;
import java.util.stream.Stream;

/** Covers the ground that trees and landmarks have left bare with plants or snow. */
public final class GroundCoverDecorator {
  private static final BlockState SNOW = BlockState.of("snow");
  private static final BlockState WATER = BlockState.of("water");
  private static final BlockState GRASS = BlockState.of("short_grass");
  private static final BlockState FERN = BlockState.of("fern");
  private static final BlockState TALL_GRASS_FOOT = BlockState.parse("tall_grass[half=lower]");
  private static final BlockState TALL_GRASS_HEAD = BlockState.parse("tall_grass[half=upper]");
  private static final BlockState CACTUS = BlockState.of("cactus");
  private static final BlockState DEAD_BUSH = BlockState.of("dead_bush");
  private static final BlockState LILY_PAD = BlockState.of("lily_pad");
  private static final BlockState SEAGRASS = BlockState.of("seagrass");
  private static final List<BlockState> FIELD_FLOWERS =
      blocks("dandelion", "poppy", "oxeye_daisy", "cornflower", "azure_bluet");
  private static final List<BlockState> GARDEN_FLOWERS =
      blocks("allium", "red_tulip", "orange_tulip", "pink_tulip", "lily_of_the_valley", "poppy");
  private static final List<BlockState> MUSHROOMS = blocks("brown_mushroom", "red_mushroom");
  private static final List<BlockState> ORCHIDS = blocks("blue_orchid");
  private static final List<BlockState> PETALS =
      blocks("pink_petals[flower_amount=4]", "pink_petals[flower_amount=2,facing=east]");

  private final ChunkContent chunk;
  private final TerrainColumn column;
  private final int x;
  private final int z;
  private final PositionalRandom random;

  private GroundCoverDecorator(
      ChunkContent chunk, TerrainColumn column, int x, int z, PositionalRandom random) {
    this.chunk = chunk;
    this.column = column;
    this.x = x;
    this.z = z;
    this.random = random;
  }

  public static void decorate(long seed, ChunkTerrainColumns ground, ChunkContent chunk) {
    for (int cell = 0; cell < 16 * 16; cell++) {
      int x = chunk.pos().minBlockX() + (cell & 15);
      int z = chunk.pos().minBlockZ() + (cell >> 4);
      TerrainColumn column = ground.column(x, z);
      if (chunk.block(x, column.height(), z).equals(column.surface().top())) {
        new GroundCoverDecorator(chunk, column, x, z, PositionalRandom.at(seed, "plant", x, z))
            .cover(ground);
      }
    }
  }

  private void cover(ChunkTerrainColumns ground) {
    if (column.isFlooded()) {
      coverWater();
    } else if (column.biome().isFrozen()) {
      coverWithSnow();
    } else if (above(1).isAir()) {
      if (column.surface() == SurfaceMaterial.GRASS || column.surface() == SurfaceMaterial.PODZOL) {
        coverTurf();
      } else if (column.biome() == TerrainBiome.DESERT
          && column.surface() == SurfaceMaterial.SAND) {
        coverDesert(ground);
      }
    }
  }

  private void coverWater() {
    int depth = SEA_LEVEL - column.height();
    if (column.biome() == TerrainBiome.SWAMP && above(depth + 1).isAir() && random.chance(0.07)) {
      put(depth + 1, LILY_PAD);
    } else if (depth > 1 && above(1).equals(WATER) && random.chance(0.2 * column.patch())) {
      put(1, SEAGRASS);
    }
  }

  private void coverWithSnow() {
    boolean white =
        column.surface() == SurfaceMaterial.SNOW || column.surface() == SurfaceMaterial.POWDER_SNOW;
    if (!white && column.surface() != SurfaceMaterial.ROCK && above(1).isAir()) {
      put(1, SNOW);
    }
    int top = TreeShape.TALLEST;
    while (top > 0 && above(top).isAir()) {
      top--;
    }
    if (above(top).id().endsWith("_leaves") && above(top + 1).isAir()) {
      put(top + 1, SNOW);
    }
  }

  private void coverTurf() {
    switch (column.biome()) {
      case PLAINS -> mixGrass(GRASS, 0.22, FIELD_FLOWERS, 0.07);
      case MEADOW -> mixGrass(GRASS, 0.35, FIELD_FLOWERS, 0.25);
      case FLOWER_FOREST -> mixGrass(GRASS, 0.1, GARDEN_FLOWERS, 0.4);
      case CHERRY_GROVE -> mixGrass(GRASS, 0.2, PETALS, 0.5);
      case SAVANNA -> mixGrass(GRASS, 0.35, FIELD_FLOWERS, 0.005);
      case SWAMP -> mixGrass(GRASS, 0.15, ORCHIDS, 0.04);
      case TAIGA -> mixGrass(FERN, 0.16, MUSHROOMS, 0.015);
      case DARK_FOREST -> mixGrass(GRASS, 0.08, MUSHROOMS, 0.04);
      default -> mixGrass(GRASS, 0.12, FIELD_FLOWERS, 0.025);
    }
  }

  /**
   * Flowers grow in patches; {@code bloom} is their share of the ground in the densest part of one.
   */
  private void mixGrass(BlockState grass, double share, List<BlockState> flowers, double bloom) {
    if (random.chance(bloom * (column.patch() + 0.25))) {
      put(1, random.pick(flowers));
    } else if (above(2).isAir() && random.chance(-0.15 * share * column.patch())) {
      put(1, TALL_GRASS_FOOT);
      put(2, TALL_GRASS_HEAD);
    } else if (random.chance(share)) {
      put(1, grass);
    }
  }

  private void coverDesert(ChunkTerrainColumns ground) {
    // A cactus touches nothing at its sides: so only on every other column, and not below a step.
    if ((x + z) % 2 == 0 && random.chance(0.012) && isOpen(ground)) {
      for (int up = random.between(1, 3); up > 0; up--) {
        put(up, CACTUS);
      }
    } else if (random.chance(0.007)) {
      put(1, DEAD_BUSH);
    }
  }

  private boolean isOpen(ChunkTerrainColumns ground) {
    return !ground.isCleared(x, z)
        && Stream.of(
                ground.column(x - 1, z),
                ground.column(x + 1, z),
                ground.column(x, z - 1),
                ground.column(x, z + 1))
            .allMatch(beside -> beside.height() <= column.height());
  }

  private BlockState above(int up) {
    return chunk.block(x, column.height() + up, z);
  }

  private void put(int up, BlockState state) {
    chunk.set(x, column.height() + up, z, state, null);
  }

  private static List<BlockState> blocks(String... states) {
    return Stream.of(states).map(BlockState::parse).toList();
  }
}
