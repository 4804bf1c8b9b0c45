package dev.sojourn.server.terrain.landmark;

import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.server.terrain.land.ChunkTerrainColumns;
import dev.sojourn.server.terrain.land.TerrainClearing;

/** Something built in a clearing of its own. No two clearings overlap. */
public interface TerrainLandmark {
  TerrainClearing clearing();

  /** Builds the part that lies in this chunk, whose ground is already levelled. */
  void build(ChunkContent chunk, ChunkTerrainColumns ground);
}
