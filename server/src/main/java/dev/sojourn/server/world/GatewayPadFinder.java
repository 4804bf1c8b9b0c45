package dev.sojourn.server.world;

import dev.sojourn.common.safety.SafeSpotFinder;
import dev.sojourn.common.safety.SafetyResult;
import dev.sojourn.formats.anvil.AnvilChunkView;
import dev.sojourn.formats.anvil.ChunkReadResult;
import dev.sojourn.formats.anvil.RegionFolder;
import dev.sojourn.formats.anvil.SavedWorldBorder;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.formats.block.ChunkPos;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;

/** Finds level places for gateways within walking distance of a spawn. */
final class GatewayPadFinder {
  static final int PADS = 4;

  /** In blocks: how far from the spawn a pad may be, and how far from it and from each other. */
  private static final int FARTHEST = 20;

  private static final int APART = 6;

  private static final int[][] DIRECTIONS = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

  private final RegionFolder land;
  private final SavedWorldBorder border;
  private final SafeSpotFinder finder;
  private final Map<ChunkPos, Optional<ChunkContent>> chunks = new HashMap<>();

  GatewayPadFinder(RegionFolder land, SavedWorldBorder border, SafeSpotFinder finder) {
    this.border = border;
    this.land = land;
    this.finder = finder;
  }

  /** The pads, in order of walking distance from the spawn. */
  List<BlockPos> padsAround(BlockPos spawn) {
    Set<BlockPos> walkable = walkFrom(spawn);
    List<BlockPos> taken = new ArrayList<>(List.of(spawn));
    for (BlockPos feet : walkable) {
      if (taken.size() <= PADS
          && taken.stream().allMatch(other -> other.distanceTo(feet) >= APART)
          && walkable.containsAll(GatewayPads.square(feet))) {
        taken.add(feet);
      }
    }
    return taken.subList(1, taken.size());
  }

  private Set<BlockPos> walkFrom(BlockPos spawn) {
    Set<BlockPos> reached = new LinkedHashSet<>(List.of(spawn));
    Queue<BlockPos> frontier = new ArrayDeque<>(reached);
    while (!frontier.isEmpty()) {
      BlockPos from = frontier.remove();
      for (int[] direction : DIRECTIONS) {
        for (int rise = -1; rise <= 1; rise++) {
          BlockPos to = from.plus(direction[0], rise, direction[1]);
          if (to.distanceTo(spawn) <= FARTHEST && canStep(from, to) && reached.add(to)) {
            frontier.add(to);
          }
        }
      }
    }
    return reached;
  }

  /** A step up or down needs room to jump over the lower of the two places. */
  private boolean canStep(BlockPos from, BlockPos to) {
    BlockPos overhead = (to.y() < from.y() ? to : from).plus(0, 2, 0);
    return isSafe(to) && (to.y() == from.y() || isOpen(overhead));
  }

  private boolean isSafe(BlockPos feet) {
    return border.contains(feet)
        && chunk(feet)
            .filter(chunk -> finder.judge(chunk, feet) instanceof SafetyResult.Safe)
            .isPresent();
  }

  private boolean isOpen(BlockPos pos) {
    return chunk(pos)
        .filter(chunk -> finder.rule().isOpen(chunk.block(pos.x(), pos.y(), pos.z())))
        .isPresent();
  }

  private Optional<ChunkContent> chunk(BlockPos pos) {
    return chunks.computeIfAbsent(
        pos.chunk(),
        chunk ->
            land.inspect(chunk, AnvilChunkView::content)
                    instanceof ChunkReadResult.Finished<ChunkContent>(ChunkContent content)
                ? Optional.of(content)
                : Optional.empty());
  }
}
