package dev.sojourn.dungeons.layout;

import dev.sojourn.dungeons.definition.GateMarkerOptions;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.jigsaw.LayoutBlocks;
import dev.sojourn.formats.jigsaw.LayoutMarker;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;

/**
 * A gate marker in a layout.
 *
 * @param cells in the order in which they open: outward from the marker
 */
public record DungeonGate(LayoutMarker marker, GateMarkerOptions options, List<BlockPos> cells) {
  static final int MAX_CELLS = 256;
  private static final int MAX_DISTANCE = 64;

  public DungeonGate {
    cells = List.copyOf(cells);
  }

  /**
   * The blocks of the gate's kind that touch the marker, and those joined to them within its piece.
   * The search stops just past {@link #MAX_CELLS}.
   */
  static DungeonGate trace(LayoutMarker marker, GateMarkerOptions options, LayoutBlocks blocks) {
    BlockPos start = marker.pos();
    List<BlockPos> cells = new ArrayList<>();
    Set<BlockPos> seen = new HashSet<>(Set.of(start));
    Queue<BlockPos> edge = new ArrayDeque<>(seen);
    while (!edge.isEmpty() && cells.size() <= MAX_CELLS) {
      BlockPos pos = edge.remove();
      boolean isCell = blocks.blockAt(pos).id().equals(options.block());
      if (isCell) {
        cells.add(pos);
      }
      if (isCell || pos.equals(start)) {
        pos.neighbours()
            .filter(marker.piece().box()::contains)
            .filter(next -> next.distanceTo(start) <= MAX_DISTANCE)
            .filter(seen::add)
            .forEach(edge::add);
      }
    }
    cells.sort(Comparator.comparingDouble(start::distanceTo));
    return new DungeonGate(marker, options, cells);
  }

  /** How many cells have begun to open, {@code ticks} ticks after the gate was unlocked. */
  public int cellsStarted(long ticks) {
    return Math.clamp(Math.floorDiv(ticks, options.step()) + 1, 0, cells.size());
  }

  /** How many cells are fully open, {@code ticks} ticks after the gate was unlocked. */
  public int cellsOpen(long ticks) {
    return cellsStarted(ticks - options.animation());
  }
}
