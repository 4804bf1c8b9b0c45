package dev.sojourn.server.scan;

import dev.sojourn.formats.anvil.AnvilChunkView;
import dev.sojourn.formats.anvil.ChunkReadResult;
import dev.sojourn.formats.block.ChunkPos;

/** Receives the result for each chunk of a world scan. */
@FunctionalInterface
public interface WorldScanListener {
  /** Called for each stored chunk, on the scan's calling thread. */
  void accept(ChunkPos chunk, ChunkReadResult<ChunkScanResult> outcome);

  /**
   * Reads a finished chunk on a worker thread, and must change nothing. The task that it returns is
   * run on the calling thread, unless the chunk proves damaged.
   */
  default Runnable inspect(AnvilChunkView chunk) {
    return () -> {};
  }
}
