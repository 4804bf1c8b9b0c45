package dev.sojourn.server.terrain.flora;

import static dev.sojourn.server.terrain.flora.Tree.ACACIA;
import static dev.sojourn.server.terrain.flora.Tree.BIRCH;
import static dev.sojourn.server.terrain.flora.Tree.CHERRY;
import static dev.sojourn.server.terrain.flora.Tree.DARK_OAK;
import static dev.sojourn.server.terrain.flora.Tree.GREAT_OAK;
import static dev.sojourn.server.terrain.flora.Tree.OAK;
import static dev.sojourn.server.terrain.flora.Tree.PINE;
import static dev.sojourn.server.terrain.flora.Tree.SPRUCE;
import static dev.sojourn.server.terrain.flora.Tree.SWAMP_OAK;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.server.terrain.land.Biome;
import dev.sojourn.server.terrain.land.Column;
import dev.sojourn.server.terrain.land.Dice;
import dev.sojourn.server.terrain.land.Ground;
import dev.sojourn.server.terrain.land.Relief;
import java.util.List;

/**
 * Plants trees, at most one in each plot of a grid. A chunk also grows the trees of the plots
 * around it, in the same order as its neighbours do, so crowns cross its borders whole.
 */
public final class Woods {
  private static final int PLOT = 4;

  private Woods() {}

  public static void plant(long seed, Ground ground, ChunkContent chunk) {
    for (int dz = -Ground.MARGIN; dz < 16 + Ground.MARGIN; dz += PLOT) {
      for (int dx = -Ground.MARGIN; dx < 16 + Ground.MARGIN; dx += PLOT) {
        int plotX = chunk.pos().minBlockX() + dx;
        int plotZ = chunk.pos().minBlockZ() + dz;
        Dice dice = Dice.at(seed, "tree", plotX, plotZ);
        // A plot's last row stays free, so that trunks stand apart.
        int x = plotX + dice.between(0, PLOT - 2);
        int z = plotZ + dice.between(0, PLOT - 2);
        Column column = ground.column(x, z);
        Stand stand = stand(column.biome());
        if (dice.chance(stand.density()) && isFertile(column) && !ground.isCleared(x, z)) {
          dice.pick(stand.trees()).grow(chunk, new BlockPos(x, column.height(), z), dice);
        }
      }
    }
  }

  private static boolean isFertile(Column column) {
    return switch (column.soil()) {
      case GRASS, SNOWY_GRASS, PODZOL, COARSE_DIRT, SNOW -> true;
      case MUD -> column.height() == Relief.SEA_LEVEL - 1;
      default -> false;
    };
  }

  private static Stand stand(Biome biome) {
    return switch (biome) {
      case PLAINS, MEADOW -> new Stand(0.008, List.of(OAK, GREAT_OAK));
      case FOREST -> new Stand(0.36, List.of(OAK, OAK, OAK, OAK, BIRCH, GREAT_OAK));
      case FLOWER_FOREST -> new Stand(0.14, List.of(OAK, OAK, BIRCH, GREAT_OAK));
      case BIRCH_FOREST -> new Stand(0.38, List.of(BIRCH));
      case DARK_FOREST -> new Stand(0.4, List.of(DARK_OAK, DARK_OAK, DARK_OAK, OAK));
      case SAVANNA -> new Stand(0.04, List.of(ACACIA));
      case SWAMP -> new Stand(0.08, List.of(SWAMP_OAK));
      case TAIGA, SNOWY_TAIGA, GROVE -> new Stand(0.3, List.of(SPRUCE, SPRUCE, PINE));
      case SNOWY_PLAINS -> new Stand(0.008, List.of(SPRUCE));
      case CHERRY_GROVE -> new Stand(0.1, List.of(CHERRY));
      default -> new Stand(0, List.of());
    };
  }

  /** {@code density} is the share of plots that have a tree. */
  private record Stand(double density, List<Tree> trees) {}
}
