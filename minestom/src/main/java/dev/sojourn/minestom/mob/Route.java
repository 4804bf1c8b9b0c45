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
final class Route {
  private static final int MOST_PLACES = 400;
  private static final double NEAR_ENOUGH = 1;

  /** Above 1, the search gives up the very shortest way for far fewer places looked at. */
  private static final double GREED = 1.5;

  private static final int[][] DIRECTIONS = {
    {1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}
  };

  private record Place(Vec feet, double walked, double left, @Nullable Place before) {
    double estimate() {
      return walked + GREED * left;
    }
  }

  private Route() {}

  /** The steps to the goal, or to the place nearest to it that was found. */
  static Deque<Vec> find(Ground ground, Point from, Point goal) {
    Vec start = new Vec(from.blockX() + 0.5, from.y(), from.blockZ() + 0.5);
    Place best = new Place(start, 0, start.distance(goal), null);
    Queue<Place> open = new PriorityQueue<>(Comparator.comparingDouble(Place::estimate));
    Set<BlockVec> reached = new HashSet<>(Set.of(start.asBlockVec()));
    open.add(best);
    for (int looked = 0; looked < MOST_PLACES && !open.isEmpty(); looked++) {
      Place place = open.remove();
      if (place.left() < best.left()) {
        best = place;
      }
      if (place.left() <= NEAR_ENOUGH) {
        break;
      }
      for (int[] direction : DIRECTIONS) {
        if (!reached.contains(place.feet().add(direction[0], 0, direction[1]).asBlockVec())) {
          ground
              .step(place.feet(), direction[0], direction[1])
              .filter(next -> reached.add(next.asBlockVec()))
              .ifPresent(next -> open.add(after(place, next, goal)));
        }
      }
    }
    return steps(best);
  }

  private static Place after(Place place, Vec next, Point goal) {
    return new Place(
        next, place.walked() + next.distance(place.feet()), next.distance(goal), place);
  }

  private static Deque<Vec> steps(Place last) {
    Deque<Vec> steps = new ArrayDeque<>();
    for (Place place = last; place.before() != null; place = place.before()) {
      steps.push(place.feet());
    }
    return steps;
  }
}
