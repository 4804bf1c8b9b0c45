package dev.sojourn.server.terrain.landmark;

import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.server.terrain.land.Clearing;
import dev.sojourn.server.terrain.land.Ground;

/** Something built in a clearing of its own. No two clearings overlap. */
public interface Landmark {
  Clearing clearing();

  /** Builds the part that lies in this chunk, whose ground is already levelled. */
  void build(ChunkContent chunk, Ground ground);
}
