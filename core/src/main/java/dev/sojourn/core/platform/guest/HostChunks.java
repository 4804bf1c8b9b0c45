package dev.sojourn.core.platform.guest;

import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.World;
import dev.sojourn.formats.block.ChunkPos;
import java.util.function.Consumer;

/** The chunks of one of a host's worlds, where a guest has one ticket on a chunk or none. */
public interface HostChunks {
  /** The chunk's owner. */
  boolean isLoaded(ChunkPos chunk);

  /**
   * Begins a load, and does not wait for it. The chunk's owner.
   *
   * @param then called at most once, on any thread, perhaps inside this call. Nothing keeps the
   *     chunk loaded afterwards.
   * @return closed when nobody wants the chunk any more, for a host that can call a load off
   */
  Handle load(ChunkPos chunk, Consumer<World.Load> then);

  /** Keeps a chunk loaded. On one that is not, a host would stop to load it. The chunk's owner. */
  void pin(ChunkPos chunk);

  /** The chunk's owner. */
  void unpin(ChunkPos chunk);

  /** Any owner. */
  void unpinAll();
}
