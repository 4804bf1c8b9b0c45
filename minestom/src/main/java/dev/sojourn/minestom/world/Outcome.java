package dev.sojourn.minestom.world;

import dev.sojourn.core.platform.World.Load;
import java.util.Objects;
import net.minestom.server.instance.Chunk;
import net.minestom.server.tag.Tag;

/** Notes on a chunk whether it is terrain, or the barrier that stands in for terrain. */
final class Outcome {
  private static final Tag<Load> TAG = Tag.Transient("sojourn:load");

  private Outcome() {}

  static Load of(Chunk chunk) {
    return Objects.requireNonNullElse(chunk.getTag(TAG), Load.LOADED);
  }

  static <C extends Chunk> C mark(C chunk, Load load) {
    chunk.setTag(TAG, load);
    return chunk;
  }
}
