package dev.sojourn.paper.flavour;

import dev.sojourn.core.platform.World.Load;
import dev.sojourn.formats.block.ChunkPos;
import org.bukkit.World;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Logs why a chunk load failed, as the world port requires. */
final class Failures {
  private static final Logger LOG = LoggerFactory.getLogger(Failures.class);

  private Failures() {}

  static Load ofLoad(World world, ChunkPos chunk, Throwable fault) {
    LOG.warn("Chunk {} of {} cannot be loaded: {}", chunk, world.getName(), fault.toString());
    return Load.FAILED;
  }
}
