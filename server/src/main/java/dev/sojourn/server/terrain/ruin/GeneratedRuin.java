package dev.sojourn.server.terrain.ruin;

import dev.sojourn.formats.block.BlockBox;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.formats.block.StructureStart;
import dev.sojourn.server.terrain.land.ChunkTerrainColumns;
import dev.sojourn.server.terrain.land.PositionalRandom;
import dev.sojourn.server.terrain.land.TerrainClearing;
import dev.sojourn.server.terrain.landmark.LandmarkBlockPlacer;
import dev.sojourn.server.terrain.landmark.TerrainLandmark;
import java.util.List;

/** One ruin. Every kind has an open, paved court in its middle, where a site's anchor can go. */
public record GeneratedRuin(
    long seed, RuinKind kind, TerrainClearing clearing, RuinBlockPalette stone)
    implements TerrainLandmark {
  private static final int COURT = 2;
  private static final int DEPTH = 3;

  /**
   * The ruin as a structure of two pieces: first the court, whose centre is where a player's feet
   * stand, and then the whole ruin.
   */
  public StructureStart start() {
    BlockPos floor = clearing.centre();
    int out = kind.radius();
    BlockBox court = BlockBox.spanning(floor.plus(-COURT, 0, -COURT), floor.plus(COURT, 2, COURT));
    BlockBox whole =
        BlockBox.spanning(floor.plus(-out, -DEPTH, -out), floor.plus(out, kind.height(), out));
    return new StructureStart(kind.id(), floor.chunk(), List.of(court, whole));
  }

  @Override
  public void build(ChunkContent chunk, ChunkTerrainColumns ground) {
    BlockPos floor = clearing.centre();
    PositionalRandom random = PositionalRandom.at(seed, "ruin", floor.x(), floor.z());
    LandmarkBlockPlacer placer =
        new LandmarkBlockPlacer(chunk, random, floor).turned(random.between(0, 3));
    switch (kind) {
      case SHRINE -> new RuinedShrineBuilder(random, stone).build(placer);
      case DIG -> new RuinedDigBuilder(random, stone).build(placer);
      case HOLD -> new RuinedHoldBuilder(random, stone).build(placer);
    }
    placer.fill(-COURT, 1, -COURT, COURT, 2, COURT, "air");
    placer.fillRandom(-COURT, 0, -COURT, COURT, 0, COURT, stone.bricks());
    placer.fill(-1, 0, -1, 1, 0, 1, stone.smooth());
    placer.set(0, 0, 0, stone.carved());
  }
}
