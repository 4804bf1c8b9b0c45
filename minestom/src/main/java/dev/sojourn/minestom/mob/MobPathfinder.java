package dev.sojourn.minestom.mob;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.coordinate.Point;
import net.minestom.server.coordinate.Vec;
import org.jspecify.annotations.Nullable;

/**
 * A* over the ground, with a bound on its work. Minestom's own search throws at a chunk that is not
 * loaded, takes a slab for a whole block, and walks into lava.
 */
final class MobPathfinder {
  private static final int MAX_NODES = 400;
  private static final double NEAR_ENOUGH = 1;

  /** Above 1, the search gives up the very shortest way for far fewer places looked at. */
  private static final double HEURISTIC_WEIGHT = 1.5;

  private static final int[][] DIRECTIONS = {
    {1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}
  };

  private record PathNode(Vec feet, double walked, double left, @Nullable PathNode before) {
    double estimate() {
      return walked + HEURISTIC_WEIGHT * left;
    }
  }

  private MobPathfinder() {}

  /** The steps to the goal, or to the place nearest to it that was found. */
  static Deque<Vec> find(MobWalkableTerrain terrain, Point from, Point goal) {
    Vec start = new Vec(from.blockX() + 0.5, from.y(), from.blockZ() + 0.5);
    PathNode best = new PathNode(start, 0, start.distance(goal), null);
    Queue<PathNode> open = new PriorityQueue<>(Comparator.comparingDouble(PathNode::estimate));
    Set<BlockVec> reached = new HashSet<>(Set.of(start.asBlockVec()));
    open.add(best);
    for (int looked = 0; looked < MAX_NODES && !open.isEmpty(); looked++) {
      PathNode node = open.remove();
      if (node.left() < best.left()) {
        best = node;
      }
      if (node.left() <= NEAR_ENOUGH) {
        break;
      }
      for (int[] direction : DIRECTIONS) {
        if (!reached.contains(node.feet().add(direction[0], 0, direction[1]).asBlockVec())) {
          terrain
              .step(node.feet(), direction[0], direction[1])
              .filter(next -> reached.add(next.asBlockVec()))
              .ifPresent(next -> open.add(after(node, next, goal)));
        }
      }
    }
    return steps(best);
  }

  private static PathNode after(PathNode node, Vec next, Point goal) {
    return new PathNode(
        next, node.walked() + next.distance(node.feet()), next.distance(goal), node);
  }

  private static Deque<Vec> steps(PathNode last) {
    Deque<Vec> steps = new ArrayDeque<>();
    for (PathNode node = last; node.before() != null; node = node.before()) {
      steps.push(node.feet());
    }
    return steps;
  }
}
