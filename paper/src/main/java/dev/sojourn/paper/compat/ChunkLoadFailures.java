package dev.sojourn.paper.compat;

import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.platform.World.LoadResult;
import org.bukkit.World;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Logs why a chunk load failed, as the world port requires. */
final class ChunkLoadFailures {
  private static final Logger LOG = LoggerFactory.getLogger(ChunkLoadFailures.class);

  private ChunkLoadFailures() {}

  static LoadResult ofLoad(World world, ChunkPos chunk, Throwable fault) {
    LOG.warn("Chunk {} of {} cannot be loaded: {}", chunk, world.getName(), fault.toString());
    return LoadResult.FAILED;
  }
}
