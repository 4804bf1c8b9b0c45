package dev.sojourn.server.terrain.landmark;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.server.terrain.land.ChunkTerrainColumns;
import dev.sojourn.server.terrain.land.PositionalRandom;
import dev.sojourn.server.terrain.land.TerrainClearing;
import dev.sojourn.server.terrain.land.TerrainNoise;
import java.util.List;
import java.util.Optional;

/** Lava, sunk into level ground and lined with rock, so that it has nowhere to flow. */
public record LavaPool(long seed, TerrainClearing clearing) implements TerrainLandmark {
  /** The world is cut into squares of this many chunks, each with at most one pool well inside. */
  private static final int CELL = 8;

  private static final int RADIUS = 8;
  private static final int BLEND_WIDTH = 6;
  private static final int INSET = RADIUS + BLEND_WIDTH + ChunkTerrainColumns.MARGIN;
  private static final List<String> RIM =
      List.of("stone", "stone", "andesite", "tuff", "blackstone");

  /** The pool that touches a chunk, if the land allows one there. */
  public static Optional<LavaPool> touching(ChunkPos chunk, long seed, TerrainNoise noise) {
    int cellX = Math.floorDiv(chunk.x(), CELL);
    int cellZ = Math.floorDiv(chunk.z(), CELL);
    PositionalRandom random = PositionalRandom.at(seed, "lava", cellX, cellZ);
    int x = cellX * CELL * 16 + random.between(INSET, CELL * 16 - 1 - INSET);
    int z = cellZ * CELL * 16 + random.between(INSET, CELL * 16 - 1 - INSET);
    TerrainClearing spot = new TerrainClearing(new BlockPos(x, 0, z), RADIUS, BLEND_WIDTH);
    if (!random.chance(0.45) || !spot.touches(chunk)) {
      return Optional.empty();
    }
    ClearingSurvey survey = new ClearingSurvey(spot, noise);
    return survey.suits(4) ? Optional.of(new LavaPool(seed, survey.levelled())) : Optional.empty();
  }

  @Override
  public void build(ChunkContent chunk, ChunkTerrainColumns ground) {
    BlockPos centre = clearing.centre();
    PositionalRandom random = PositionalRandom.at(seed, "lava pool", centre.x(), centre.z());
    LandmarkBlockPlacer middle = new LandmarkBlockPlacer(chunk, random, centre);
    List<LandmarkBlockPlacer> lobes =
        List.of(
            middle,
            middle.at(random.between(1, 3), 0, random.between(-2, 2)),
            middle.at(random.between(-2, 1), 0, random.between(1, 3)));
    for (LandmarkBlockPlacer lobe : lobes) {
      lobe.disc(4.3, (x, z, _) -> lobe.fillRandom(x, -2, z, x, 0, z, RIM));
    }
    for (LandmarkBlockPlacer lobe : lobes) {
      lobe.disc(2.4, (x, z, out) -> lobe.fill(x, out < 1.5 ? -1 : 0, z, x, 0, z, "lava"));
    }
  }
}
