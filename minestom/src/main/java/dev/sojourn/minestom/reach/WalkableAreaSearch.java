package dev.sojourn.minestom.reach;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.minestom.server.collision.Shape;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.coordinate.Point;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.block.Block;
import net.minestom.server.utils.Direction;

/** Where a player could walk to, without opening or climbing anything. */
public final class WalkableAreaSearch {
  /** How many places a search for one goal may try, since it runs on the tick. */
  private static final int MAX_PLACES = 1024;

  /** In blocks: how far below a point its floor may be. */
  private static final int DROP = 8;

  private WalkableAreaSearch() {}

  /** The other places that can be reached without going farther than {@code range}. */
  public static List<BlockVec> around(Instance instance, Point from, int range) {
    return floorUnder(instance, from).map(start -> flood(instance, start, range)).orElse(List.of());
  }

  /** The place to stand under {@code to}, if a walk leads there. */
  public static Optional<BlockVec> towards(Instance instance, Point from, Point to) {
    return floorUnder(instance, to)
        .filter(goal ->
            floorUnder(instance, from)
                .filter(start -> isConnected(instance, start, goal))
                .isPresent());
  }

  private static List<BlockVec> flood(Instance instance, BlockVec start, int range) {
    Set<BlockVec> found = new LinkedHashSet<>();
    Deque<BlockVec> open = new ArrayDeque<>(List.of(start));
    while (!open.isEmpty()) {
      steps(instance, open.remove())
          .filter(next -> !next.equals(start) && next.distance(start) <= range && found.add(next))
          .forEach(open::add);
    }
    return List.copyOf(found);
  }

  private static boolean isConnected(Instance instance, BlockVec start, BlockVec goal) {
    Set<BlockVec> found = new HashSet<>(Set.of(start));
    Queue<BlockVec> open =
        new PriorityQueue<>(Comparator.comparingDouble(place -> place.distanceSquared(goal)));
    open.add(start);
    while (!open.isEmpty() && !found.contains(goal) && found.size() < MAX_PLACES) {
      steps(instance, open.remove()).filter(found::add).forEach(open::add);
    }
    return found.contains(goal);
  }

  /** A point on a slab or a stair lies in that block, and counts as above it. */
  private static Optional<BlockVec> floorUnder(Instance instance, Point point) {
    BlockVec cell = point.asBlockVec();
    cell = isClear(instance, cell) ? cell : cell.add(0, 1, 0);
    for (int drop = 0; drop < DROP && isClear(instance, cell.add(0, -1, 0)); drop++) {
      cell = cell.add(0, -1, 0);
    }
    return Optional.of(cell).filter(feet -> canStand(instance, feet));
  }

  /** A step up or down needs headroom over the lower of its two ends. */
  private static Stream<BlockVec> steps(Instance instance, BlockVec from) {
    return Stream.of(Direction.HORIZONTAL)
        .flatMap(way ->
            IntStream.rangeClosed(-1, 1)
                .mapToObj(rise -> from.add(way.normalX(), rise, way.normalZ())))
        .filter(to -> canStand(instance, to))
        .filter(to ->
            to.y() == from.y() || isClear(instance, (to.y() < from.y() ? to : from).add(0, 2, 0)));
  }

  private static boolean canStand(Instance instance, BlockVec feet) {
    return isClear(instance, feet)
        && isClear(instance, feet.add(0, 1, 0))
        && isFloor(instance.getBlock(feet.add(0, -1, 0)));
  }

  /** It spans its cell, as a stair or a slab does and a fence or a door does not. */
  private static boolean isFloor(Block block) {
    Shape shape = block.registry().collisionShape();
    Point size = shape.relativeEnd().sub(shape.relativeStart());
    return block.isSolid() && size.x() == 1 && size.z() == 1 && shape.relativeEnd().y() <= 1;
  }

  private static boolean isClear(Instance instance, BlockVec cell) {
    if (!instance.isChunkLoaded(cell) || !instance.getWorldBorder().inBounds(cell.add(0.5))) {
      return false;
    }
    Block block = instance.getBlock(cell);
    // Some blocks that stop a player, such as end rods, do not count as solid.
    boolean low = block.registry().collisionShape().relativeEnd().y() < 0.5;
    return !block.isSolid() && !block.isLiquid() && (low || block.compare(Block.LADDER));
  }
}
