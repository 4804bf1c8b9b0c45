package dev.sojourn.platform.plugin;

import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.World;
import java.util.function.Consumer;

/** The host's chunk API for one world. A plugin has at most one ticket on each chunk. */
public interface HostChunks {
  /** Call on the chunk's thread. */
  boolean isLoaded(ChunkPos chunk);

  /**
   * Starts a load, and does not wait for it. Call on the chunk's thread.
   *
   * @param then called at most once, on any thread, perhaps inside this call. Nothing keeps the
   *     chunk loaded afterwards.
   * @return a handle that is closed when the chunk is no longer needed, so that a host can cancel
   *     the load
   */
  ResourceHandle load(ChunkPos chunk, Consumer<World.LoadResult> then);

  /**
   * Keeps a loaded chunk loaded. On an unloaded one the host would block its tick to load it. Call
   * on the chunk's thread.
   */
  void pin(ChunkPos chunk);

  /** Call on the chunk's thread. */
  void unpin(ChunkPos chunk);

  /** Call on any tick thread. */
  void unpinAll();
}
