package dev.sojourn.server.floorplan;

import dev.sojourn.formats.block.BlockPos;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * The floors between two heights, which hardly hide one another when seen from above.
 *
 * @param spots from the lowest up; never empty
 */
record FloorPlanLevel(List<BlockPos> spots) {
  private static final int MAX_LEVELS = 6;

  /** The share of a level's floor that may lie under more of it. */
  private static final double HIDDEN = 0.04;

  /**
   * Splits the spots into the fewest levels that show nearly all of them, and returns those from
   * the top down. {@code spots} go from the lowest up.
   */
  static List<FloorPlanLevel> split(List<BlockPos> spots) {
    Collection<List<BlockPos>> layers =
        spots.stream()
            .collect(Collectors.groupingBy(BlockPos::y, TreeMap::new, Collectors.toList()))
            .values();
    for (double hidden = HIDDEN * spots.size(); ; hidden *= 1.2) {
      List<FloorPlanLevel> levels = split(layers, hidden);
      if (levels.size() <= MAX_LEVELS) {
        return levels.reversed();
      }
    }
  }

  private static List<FloorPlanLevel> split(Collection<List<BlockPos>> layers, double tolerated) {
    List<List<BlockPos>> levels = new ArrayList<>();
    Set<BlockPos> columns = new HashSet<>();
    long hidden = 0;
    for (List<BlockPos> layer : layers) {
      hidden += layer.stream().map(FloorPlanLevel::column).filter(columns::contains).count();
      if (levels.isEmpty() || hidden > tolerated) {
        levels.add(new ArrayList<>());
        columns.clear();
        hidden = 0;
      }
      levels.getLast().addAll(layer);
      layer.stream().map(FloorPlanLevel::column).forEach(columns::add);
    }
    return levels.stream().map(FloorPlanLevel::new).toList();
  }

  int bottom() {
    return spots.getFirst().y();
  }

  int top() {
    return spots.getLast().y();
  }

  /** In blocks; 0 for a height within it. */
  int distanceTo(int y) {
    return Math.abs(y - Math.clamp(y, bottom(), top()));
  }

  String title() {
    return bottom() == top() ? "y " + bottom() : "y " + bottom() + " to " + top();
  }

  static BlockPos column(BlockPos pos) {
    return new BlockPos(pos.x(), 0, pos.z());
  }
}
