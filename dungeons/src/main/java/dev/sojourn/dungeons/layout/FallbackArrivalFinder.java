package dev.sojourn.dungeons.layout;

import dev.sojourn.formats.block.BlockBox;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.jigsaw.JigsawLayout;
import dev.sojourn.formats.jigsaw.JigsawPiece;
import dev.sojourn.formats.jigsaw.LayoutBlocks;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Chooses an arrival point for a layout that does not specify one. */
final class FallbackArrivalFinder {
  /** A start piece may be only an anchor, with the first real room several pieces away. */
  private static final int PIECES_TRIED = 16;

  /** A smaller floor is a ledge or a niche. */
  private static final int MIN_FLOOR_AREA = 4;

  private static final int PREFERRED_FLOOR_AREA = 25;

  private FallbackArrivalFinder() {}

  /**
   * The middle of the start piece's widest floor, under a roof if possible. If that floor is small,
   * an adjoining room is preferred, since a small start piece may be a blocked stairwell.
   */
  static Optional<BlockPos> find(
      JigsawLayout layout, LayoutBlocks blocks, Predicate<BlockPos> safe) {
    Function<JigsawPiece, Stream<List<BlockPos>>> floors =
        piece -> floorOf(piece.box(), blocks, safe).stream();
    return layout.pieces().stream()
        .filter(piece -> piece.depth() <= 1)
        .flatMap(floors)
        .filter(floor -> floor.size() >= PREFERRED_FLOOR_AREA)
        .findFirst()
        .or(() -> layout.pieces().stream().limit(PIECES_TRIED).flatMap(floors).findFirst())
        .map(FallbackArrivalFinder::middle);
  }

  private static Optional<List<BlockPos>> floorOf(
      BlockBox room, LayoutBlocks blocks, Predicate<BlockPos> safe) {
    List<BlockPos> spots = room.positions().filter(safe).toList();
    List<BlockPos> roofed = spots.stream().filter(feet -> isRoofed(feet, room, blocks)).toList();
    return widest(roofed).or(() -> widest(spots));
  }

  private static boolean isRoofed(BlockPos feet, BlockBox room, LayoutBlocks blocks) {
    return IntStream.rangeClosed(2, room.maxY() - feet.y())
        .anyMatch(up -> !blocks.blockAt(feet.plus(0, up, 0)).isAir());
  }

  /** The largest group of adjoining spots on one level. */
  private static Optional<List<BlockPos>> widest(List<BlockPos> spots) {
    Set<BlockPos> left = new HashSet<>(spots);
    List<BlockPos> widest = List.of();
    for (BlockPos first : spots) {
      List<BlockPos> floor = new ArrayList<>(left.remove(first) ? List.of(first) : List.of());
      for (int next = 0; next < floor.size(); next++) {
        floor.get(next).neighbours().filter(left::remove).forEach(floor::add);
      }
      widest = floor.size() > widest.size() ? floor : widest;
    }
    return Optional.of(widest).filter(floor -> floor.size() >= MIN_FLOOR_AREA);
  }

  private static BlockPos middle(List<BlockPos> floor) {
    BlockPos centre =
        floor.stream()
            .map(pos -> BlockBox.spanning(pos, pos))
            .reduce(BlockBox::union)
            .orElseThrow()
            .centre();
    return Collections.min(floor, Comparator.comparingDouble(centre::distanceTo));
  }
}
