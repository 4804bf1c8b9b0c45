package dev.sojourn.server.terrain.flora;

import static dev.sojourn.server.terrain.flora.TreeShape.ACACIA;
import static dev.sojourn.server.terrain.flora.TreeShape.BIRCH;
import static dev.sojourn.server.terrain.flora.TreeShape.CHERRY;
import static dev.sojourn.server.terrain.flora.TreeShape.DARK_OAK;
import static dev.sojourn.server.terrain.flora.TreeShape.GREAT_OAK;
import static dev.sojourn.server.terrain.flora.TreeShape.OAK;
import static dev.sojourn.server.terrain.flora.TreeShape.PINE;
import static dev.sojourn.server.terrain.flora.TreeShape.SPRUCE;
import static dev.sojourn.server.terrain.flora.TreeShape.SWAMP_OAK;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.server.terrain.land.ChunkTerrainColumns;
import dev.sojourn.server.terrain.land.PositionalRandom;
import dev.sojourn.server.terrain.land.TerrainBiome;
import dev.sojourn.server.terrain.land.TerrainColumn;
import dev.sojourn.server.terrain.land.TerrainNoise;
import java.util.List;

/**
 * Plants trees, at most one in each plot of a grid. A chunk also grows the trees of the plots
 * around it, in the same order as its neighbours do, so crowns cross its borders whole.
 */
public final class TreeDecorator {
  private static final int PLOT = 4;

  private TreeDecorator() {}

  public static void plant(long seed, ChunkTerrainColumns ground, ChunkContent chunk) {
    for (int dz = -ChunkTerrainColumns.MARGIN; dz < 16 + ChunkTerrainColumns.MARGIN; dz += PLOT) {
      for (int dx = -ChunkTerrainColumns.MARGIN; dx < 16 + ChunkTerrainColumns.MARGIN; dx += PLOT) {
        int plotX = chunk.pos().minBlockX() + dx;
        int plotZ = chunk.pos().minBlockZ() + dz;
        PositionalRandom random = PositionalRandom.at(seed, "tree", plotX, plotZ);
        // A plot's last row stays free, so that trunks stand apart.
        int x = plotX + random.between(0, PLOT - 2);
        int z = plotZ + random.between(0, PLOT - 2);
        TerrainColumn column = ground.column(x, z);
        BiomeTrees trees = treesOf(column.biome());
        if (random.chance(trees.density()) && isFertile(column) && !ground.isCleared(x, z)) {
          random.pick(trees.shapes()).grow(chunk, new BlockPos(x, column.height(), z), random);
        }
      }
    }
  }

  private static boolean isFertile(TerrainColumn column) {
    return switch (column.surface()) {
      case GRASS, SNOWY_GRASS, PODZOL, COARSE_DIRT, SNOW -> true;
      case MUD -> column.height() == TerrainNoise.SEA_LEVEL - 1;
      default -> false;
    };
  }

  private static BiomeTrees treesOf(TerrainBiome biome) {
    return switch (biome) {
      case PLAINS, MEADOW -> new BiomeTrees(0.008, List.of(OAK, GREAT_OAK));
      case FOREST -> new BiomeTrees(0.36, List.of(OAK, OAK, OAK, OAK, BIRCH, GREAT_OAK));
      case FLOWER_FOREST -> new BiomeTrees(0.14, List.of(OAK, OAK, BIRCH, GREAT_OAK));
      case BIRCH_FOREST -> new BiomeTrees(0.38, List.of(BIRCH));
      case DARK_FOREST -> new BiomeTrees(0.4, List.of(DARK_OAK, DARK_OAK, DARK_OAK, OAK));
      case SAVANNA -> new BiomeTrees(0.04, List.of(ACACIA));
      case SWAMP -> new BiomeTrees(0.08, List.of(SWAMP_OAK));
      case TAIGA, SNOWY_TAIGA, GROVE -> new BiomeTrees(0.3, List.of(SPRUCE, SPRUCE, PINE));
      case SNOWY_PLAINS -> new BiomeTrees(0.008, List.of(SPRUCE));
      case CHERRY_GROVE -> new BiomeTrees(0.1, List.of(CHERRY));
      default -> new BiomeTrees(0, List.of());
    };
  }

  /** {@code density} is the share of plots that have a tree. */
  private record BiomeTrees(double density, List<TreeShape> shapes) {}
}
