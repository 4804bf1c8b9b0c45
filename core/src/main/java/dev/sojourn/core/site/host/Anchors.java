package dev.sojourn.core.site.host;

import dev.sojourn.core.site.type.AnchorRule;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.Box;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.StructureStart;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Finds a site's anchor on a host structure. The result depends only on the structure and its
 * terrain, so it is the same from every side, and the same in a running server as in a world's
 * files.
 */
public final class Anchors {
  /**
   * Ground is open if {@link #OPEN_PLACES} spots, not counting roofs, can be reached within this
   * many blocks.
   */
  private static final int ELBOW_ROOM = 7;

  private static final int OPEN_PLACES = 60;

  private Anchors() {}

  /** The chunks that {@link #find} reads. */
  public static List<ChunkPos> chunksFor(StructureStart structure, AnchorRule rule) {
    BlockPos start = rule.startOn(structure);
    return Box.spanning(start, start).grown(rule.search() + ELBOW_ROOM).chunks();
  }

  /** Empty if the structure lies too deep, or has no open, dry ground near it. */
  public static Optional<BlockPos> find(StructureStart structure, AnchorRule rule, Land land) {
    BlockPos start = rule.startOn(structure);
    int highest = topAt(structure, start) + rule.maxDepth() + 1;
    Roofs roofs = new Roofs(structure, land);
    Set<BlockPos> cramped = new HashSet<>();
    for (BlockPos column : nearestFirst(start, rule.search())) {
      Optional<BlockPos> feet =
          land.surface(column).filter(spot -> spot.y() <= highest && !cramped.contains(spot));
      if (feet.isPresent()) {
        List<BlockPos> around = land.reachable(feet.get(), ELBOW_ROOM);
        long open = around.stream().filter(spot -> land.isSafe(spot) && !roofs.bear(spot)).count();
        if (open >= OPEN_PLACES) {
          return feet;
        }
        // Spots this close share the answer, and skipping them bounds the work.
        around.stream().filter(spot -> spot.distanceTo(feet.get()) < 2).forEach(cramped::add);
      }
    }
    return Optional.empty();
  }

  private static int topAt(StructureStart structure, BlockPos column) {
    return Roofs.piecesAt(structure, column).stream()
        .mapToInt(Box::maxY)
        .max()
        .orElseGet(() -> structure.bounds().maxY());
  }

  private static List<BlockPos> nearestFirst(BlockPos centre, int radius) {
    List<BlockPos> columns = new ArrayList<>();
    for (int dz = -radius; dz <= radius; dz++) {
      for (int dx = -radius; dx <= radius; dx++) {
        columns.add(centre.plus(dx, 0, dz));
      }
    }
    columns.sort(Comparator.comparingDouble(centre::distanceTo));
    return columns;
  }
}
