package dev.sojourn.core.stage;

import dev.sojourn.core.platform.Handle;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.Box;
import dev.sojourn.formats.block.ChunkContent;
import java.util.function.Consumer;

/**
 * Blocks that stand for as long as their handle is open. They are never saved, appear in chunks
 * that load later, and leave the terrain exactly as it was. An unknown world is an {@link
 * IllegalArgumentException}.
 */
public interface Scenery {
  /** The world of nothing in which dungeons stand. */
  String VOID_WORLD = "sojourn:dungeon_instance";

  /** Shows another block at a place. Of several at one place, the newest shows. */
  Handle change(String world, BlockPos pos, BlockState state);

  /**
   * Raises a building in a void world. Each chunk that {@code bounds} reaches is painted as it
   * loads; one that is loaded already is painted afresh, and a ticket taken after this call waits
   * for that. Closing takes the building down in the same way.
   *
   * @param painter called off-thread, for several chunks at once
   */
  Handle raise(String world, Box bounds, Consumer<ChunkContent> painter);
}
