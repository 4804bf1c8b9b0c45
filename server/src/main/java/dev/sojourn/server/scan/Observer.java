package dev.sojourn.server.scan;

import dev.sojourn.formats.anvil.ChunkOutcome;
import dev.sojourn.formats.anvil.StoredChunk;
import dev.sojourn.formats.block.ChunkPos;

/** Receives the result for each chunk of a world scan. */
@FunctionalInterface
public interface Observer {
  /** Called for each stored chunk, on the scan's calling thread. */
  void accept(ChunkPos chunk, ChunkOutcome<Finding> outcome);

  /** A listener that also reads the chunk's blocks. */
  interface OfBlocks extends Observer {
    /**
     * Reads a finished chunk on a worker thread, and must change nothing. The task that it returns
     * is run on the calling thread, unless the chunk proves damaged.
     */
    Runnable inspect(StoredChunk chunk);
  }
}
