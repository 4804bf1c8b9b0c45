package dev.sojourn.minestom.world;

import dev.sojourn.formats.block.ChunkPos;
import java.util.concurrent.CompletableFuture;
import net.minestom.server.instance.Chunk;
import org.jspecify.annotations.Nullable;

/**
 * A chunk that is loaded or loading, and what keeps it loaded. {@link LoadedChunkTracker} guards
 * its fields.
 */
final class TrackedChunk {
  static final long NEVER = Long.MIN_VALUE;

  final ChunkPos pos;

  /** Done once the chunk is loaded, and all work on it that was asked for so far has ended. */
  CompletableFuture<Chunk> ready;

  int tickets;

  /** The last sweep at which there was a reason to keep it. */
  long wantedAt;

  /** The sweep after which Minestom last asked for it. */
  long askedAt = NEVER;

  /** Whether the tick has seen the load end. */
  boolean arrived;

  /** Whether the engine was told that it is loaded. On the tick. */
  boolean announced;

  TrackedChunk(ChunkPos pos, CompletableFuture<Chunk> ready) {
    this.pos = pos;
    this.ready = ready;
  }

  boolean isBusy() {
    return !arrived || !ready.isDone();
  }

  boolean hasViewers() {
    Chunk chunk = chunk();
    return chunk != null && !chunk.getViewers().isEmpty();
  }

  /** The chunk, unless it is still being worked on or Minestom failed to take it. */
  @Nullable Chunk chunk() {
    return ready.isDone() && !ready.isCompletedExceptionally() ? ready.resultNow() : null;
  }
}
