package dev.sojourn.platform.game;

import dev.sojourn.formats.block.BlockBox;
import dev.sojourn.formats.block.ChunkContent;
import java.util.function.Consumer;

/**
 * Builds layouts apart from the ordinary worlds. The host chooses how: all in one empty world, or
 * each in its own. Nothing of an instance is saved.
 */
public interface Instances {
  /**
   * Places a layout at its own coordinates. It returns at once: a chunk ticket that is taken
   * afterwards waits until the chunk has the layout's blocks, and fails if the painter throws. The
   * same bounds get the same world after a restart, because saved players and fights name it. Call
   * on the tick.
   *
   * @throws IllegalStateException if the host has no world for instances
   */
  InstanceHandle create(Layout layout);

  /**
   * The blocks of an instance.
   *
   * @param painter fills in each chunk that {@code bounds} reaches; called off-thread, for several
   *     chunks at once, and again whenever a chunk is loaded anew
   */
  record Layout(BlockBox bounds, Consumer<ChunkContent> painter) {}
}
