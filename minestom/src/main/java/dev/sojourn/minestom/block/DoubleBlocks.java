package dev.sojourn.minestom.block;

import java.util.Optional;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.block.Block;

/** Finds the halves of doors and tall plants, which are two blocks that act as one. */
public final class DoubleBlocks {
  private DoubleBlocks() {}

  public static boolean isLower(Block block) {
    return "lower".equals(block.getProperty("half"));
  }

  /** Where the other half of the block at a place is, if it has one. */
  public static Optional<BlockVec> other(Instance instance, BlockVec at) {
    Block block = instance.getBlock(at);
    if (!isLower(block) && !"upper".equals(block.getProperty("half"))) {
      return Optional.empty();
    }
    return Optional.of(at.add(0, isLower(block) ? 1 : -1, 0))
        .filter(other -> instance.getBlock(other).compare(block));
  }
}
