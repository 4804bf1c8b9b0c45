package dev.sojourn.sites.placement;

import dev.sojourn.formats.block.BlockBox;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.StructureStart;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Tells a structure's roofs from the ground. A mansion's roof is wide and level, but players cannot
 * get onto it.
 */
final class StructureRoofDetector {
  private final StructureStart structure;
  private final WalkableTerrain terrain;
  private final Map<BlockPos, Boolean> known = new HashMap<>();

  StructureRoofDetector(StructureStart structure, WalkableTerrain terrain) {
    this.structure = structure;
    this.terrain = terrain;
  }

  /** Whether one who stands here is on the structure, with a room of it below. */
  boolean isOnRoof(BlockPos feet) {
    return known.computeIfAbsent(feet, this::isOverARoom);
  }

  /** The pieces in a block's column, whatever their height. */
  static List<BlockBox> piecesAt(StructureStart structure, BlockPos column) {
    return structure.pieces().stream()
        .filter(piece -> piece.contains(new BlockPos(column.x(), piece.minY(), column.z())))
        .toList();
  }

  private boolean isOverARoom(BlockPos feet) {
    List<BlockBox> pieces = piecesAt(structure, feet);
    if (pieces.stream().noneMatch(piece -> piece.contains(feet.below()))) {
      return false;
    }
    int bottom = pieces.stream().mapToInt(BlockBox::minY).min().orElseThrow();
    return IntStream.range(bottom, feet.y() - 2)
        .mapToObj(y -> new BlockPos(feet.x(), y, feet.z()))
        .anyMatch(terrain::hasRoom);
  }
}
