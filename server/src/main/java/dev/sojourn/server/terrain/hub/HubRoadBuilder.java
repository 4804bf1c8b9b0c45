package dev.sojourn.server.terrain.hub;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.server.terrain.land.ChunkTerrainColumns;
import dev.sojourn.server.terrain.land.PositionalRandom;
import dev.sojourn.server.terrain.land.TerrainClearing;
import dev.sojourn.server.terrain.land.TerrainColumn;
import dev.sojourn.server.terrain.landmark.LandmarkBlockPlacer;
import java.util.List;

/**
 * The diagonal roads out of the plaza. They follow the ground, and fray into it as the clearing
 * ends.
 */
final class HubRoadBuilder {
  /** How far along each axis the north-east road goes: it ends at the hut's fence. */
  private static final int TO_HUT = 11;

  private static final int LAMP_SPACING = 7;
  private static final List<String> PAVED = List.of("cobblestone", "andesite", "gravel", "stone");
  private static final List<String> TRODDEN = List.of("dirt_path", "dirt_path", "coarse_dirt");

  private HubRoadBuilder() {}

  static void lay(
      long seed, TerrainClearing clearing, ChunkTerrainColumns ground, ChunkContent chunk) {
    for (int cell = 0; cell < 16 * 16; cell++) {
      int x = chunk.pos().minBlockX() + (cell & 15);
      int z = chunk.pos().minBlockZ() + (cell >> 4);
      int along = Math.max(Math.abs(x), Math.abs(z));
      int across = Math.abs(x) - Math.abs(z);
      double left = 1 - Math.sqrt(x * x + z * z) / clearing.reach();
      TerrainColumn column = ground.column(x, z);
      if (left <= 0 || column.isFlooded() || (x > 0 && z < 0 && along > TO_HUT)) {
        continue;
      }
      PositionalRandom random = PositionalRandom.at(seed, "road", x, z);
      LandmarkBlockPlacer placer =
          new LandmarkBlockPlacer(chunk, random, new BlockPos(x, column.height(), z));
      if (Math.abs(across) <= 2 && random.chance(left * 4)) {
        placer.set(0, 0, 0, random.pick(random.chance(left * 3 - 1) ? PAVED : TRODDEN));
      } else if (across == 3 && along > 2 * LAMP_SPACING && along % LAMP_SPACING == 4) {
        placer.stack(0, 1, 0, "cobblestone_wall", "spruce_fence", "lantern");
      }
    }
  }
}
