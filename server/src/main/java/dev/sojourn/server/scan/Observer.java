package dev.sojourn.server.scan;

import dev.sojourn.formats.anvil.ChunkOutcome;
import dev.sojourn.formats.anvil.StoredChunk;
import dev.sojourn.formats.block.ChunkPos;

/** Follows a scan. */
@FunctionalInterface
public interface Observer {
  /** Hears of a stored chunk, on the scan's calling thread. */
  void accept(ChunkPos chunk, ChunkOutcome<Finding> outcome);

  /** An observer that needs the blocks too. */
  interface OfBlocks extends Observer {
    /**
     * Looks at a finished chunk on a worker, and changes nothing. What it gives is run on the
     * calling thread, unless the chunk proves damaged.
     */
    Runnable inspect(StoredChunk chunk);
  }
}
