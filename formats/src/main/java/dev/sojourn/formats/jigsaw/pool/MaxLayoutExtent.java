package dev.sojourn.formats.jigsaw.pool;

import dev.sojourn.formats.block.BlockBox;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.WorldEnvironment;
import java.util.Optional;

/**
 * How far a layout may spread, in blocks.
 *
 * @param horizontal from the middle of the start piece
 * @param vertical from the start height
 * @param bottomPadding kept free above the bottom of the world
 * @param topPadding kept free below its top
 */
public record MaxLayoutExtent(int horizontal, int vertical, int bottomPadding, int topPadding) {
  /** The same distance every way, as far as the world goes. */
  public static MaxLayoutExtent of(int distance) {
    return new MaxLayoutExtent(distance, distance, 0, 0);
  }

  /** The box that pieces must keep to; empty if none of it is inside the world. */
  public Optional<BlockBox> around(BlockPos centre) {
    WorldEnvironment world = WorldEnvironment.OVERWORLD;
    int minY = Math.max(centre.y() - vertical, world.minY() + bottomPadding);
    int maxY = Math.min(centre.y() + vertical, world.minY() + world.height() - 1 - topPadding);
    BlockBox flat = BlockBox.spanning(centre, centre).grown(horizontal);
    return minY > maxY
        ? Optional.empty()
        : Optional.of(new BlockBox(flat.minX(), minY, flat.minZ(), flat.maxX(), maxY, flat.maxZ()));
  }
}
