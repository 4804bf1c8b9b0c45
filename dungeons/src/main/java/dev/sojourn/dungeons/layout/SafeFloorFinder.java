package dev.sojourn.dungeons.layout;

import dev.sojourn.common.safety.SpotSafetyRule;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.jigsaw.LayoutBlocks;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds a safe place to stand in a layout, whether or not its chunks are loaded. */
public final class SafeFloorFinder {
  /** The search radius in blocks, along each axis. */
  private static final int SEARCH = 2;

  private static final List<BlockPos> NEAREST_FIRST =
      span()
          .flatMap(x -> span().flatMap(y -> span().map(z -> new BlockPos(x, y, z))))
          .sorted(Comparator.comparingDouble(BlockPos.ORIGIN::distanceTo))
          .toList();

  private SafeFloorFinder() {}

  public static Optional<BlockPos> near(BlockPos wanted, DungeonLayout layout) {
    return NEAREST_FIRST.stream()
        .map(wanted::plus)
        .filter(feet -> isSafe(layout.blocks(), feet))
        .findFirst();
  }

  static boolean isSafe(LayoutBlocks blocks, BlockPos feet) {
    SpotSafetyRule rule = SpotSafetyRule.standard();
    return rule.isOpen(blocks.blockAt(feet))
        && rule.isFloor(blocks.blockAt(feet.below()))
        && rule.isOpen(blocks.blockAt(feet.above()));
  }

  private static Stream<Integer> span() {
    return IntStream.rangeClosed(-SEARCH, SEARCH).boxed();
  }
}
