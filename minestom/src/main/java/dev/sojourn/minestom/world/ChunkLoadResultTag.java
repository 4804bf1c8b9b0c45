package dev.sojourn.minestom.world;

import dev.sojourn.platform.World.LoadResult;
import java.util.Objects;
import net.minestom.server.instance.Chunk;
import net.minestom.server.tag.Tag;

/** Notes on a chunk whether it is terrain, or the barrier that stands in for terrain. */
final class ChunkLoadResultTag {
  private static final Tag<LoadResult> TAG = Tag.Transient("sojourn:load");

  private ChunkLoadResultTag() {}

  static LoadResult of(Chunk chunk) {
    return Objects.requireNonNullElse(chunk.getTag(TAG), LoadResult.LOADED);
  }

  static <C extends Chunk> C mark(C chunk, LoadResult load) {
    chunk.setTag(TAG, load);
    return chunk;
  }
}
