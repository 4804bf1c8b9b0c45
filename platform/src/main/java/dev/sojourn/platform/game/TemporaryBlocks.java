package dev.sojourn.platform.game;

import dev.sojourn.formats.block.BlockBox;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.platform.ResourceHandle;
import java.util.function.Consumer;

/**
 * Places blocks that last for as long as their handle is open. They are never saved, they also
 * appear in chunks that load later, and closing restores the terrain exactly. An unknown world is
 * an {@link IllegalArgumentException}.
 */
public interface TemporaryBlocks {
  /** The id of the empty world that dungeons are built in. */
  String VOID_WORLD = "sojourn:dungeon_instance";

  /** Replaces one block. If several replacements share a position, the newest is shown. */
  ResourceHandle setBlock(String world, BlockPos pos, BlockState state);

  /**
   * Places a structure in a void world. Each chunk that {@code bounds} reaches is painted as it
   * loads. A chunk that is already loaded is painted again, and a ticket taken after this call
   * waits for that. Closing removes the structure in the same way.
   *
   * @param painter called off-thread, for several chunks at once
   */
  ResourceHandle placeStructure(String world, BlockBox bounds, Consumer<ChunkContent> painter);
}
