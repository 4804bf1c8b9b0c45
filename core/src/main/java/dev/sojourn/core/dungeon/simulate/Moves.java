package dev.sojourn.core.dungeon.simulate;

import dev.sojourn.core.ground.Mechanism;
import dev.sojourn.formats.block.BlockPos;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Finds where a player can get in one move: a step, a jump, a leap, a fall or a climb. No move
 * needs skill, so anybody can follow a route made of them. Heights are in sixteenths of a block.
 */
final class Moves {
  /** In blocks. A move depends on no block more than one beyond this distance. */
  static final int WIDEST_GAP = 2;

  private static final int BODY = 29;
  private static final int JUMP = 20;

  /** A fall of this height costs four and a half hearts. */
  private static final int LONGEST_FALL = 12 * Cell.HEIGHT;

  private static final int FREE = Integer.MIN_VALUE;

  private final Terrain terrain;
  private final Locks locks;

  Moves(Terrain terrain, Locks locks) {
    this.terrain = terrain;
    this.locks = locks;
  }

  /** Whether a player fits at this position and does not fall. */
  boolean isSteady(Stance at) {
    return obstacle(at, Lane.MIDDLE, at) == FREE && landing(at).equals(Optional.of(at));
  }

  List<Stance> from(Stance at) {
    List<Stance> ends = new ArrayList<>(Lane.SIDES.size());
    Optional<Stance> rest = landing(at);
    if (!rest.equals(Optional.of(at))) {
      return rest.stream().toList(); // Its floor was a gate that has opened.
    }
    for (Lane side : Lane.SIDES) {
      Optional<Stance> step = step(at, side);
      Optional<Stance> end = step.flatMap(this::landing);
      end.ifPresent(ends::add);
      if (step.isPresent() && end.filter(e -> e.height() >= at.height() - Cell.HEIGHT).isEmpty()) {
        leap(at, side, ends);
      }
    }
    climb(at, ends);
    return ends;
  }

  /** A step into the next column, at the lowest height where a player fits. */
  private Optional<Stance> step(Stance at, Lane side) {
    Stance raised = at;
    while (raised.height() - at.height() <= JUMP) {
      int top = obstacleAhead(raised, side, at);
      if (top == FREE) {
        return Optional.of(raised.towards(side));
      }
      raised = at.at(top);
    }
    return Optional.empty();
  }

  /** Under a low ceiling, only a gap of one block is cleared. */
  private void leap(Stance at, Lane side, List<Stance> ends) {
    if (terrain.at(at.feet()).holds) {
      return;
    }
    Stance high = at.at(at.height() + Cell.HEIGHT);
    boolean hasRoom = obstacleAhead(high, side, at) == FREE;
    Stance flying = (hasRoom ? high : at).towards(side);
    for (int gap = 1; gap <= (hasRoom ? WIDEST_GAP : 1); gap++) {
      if (obstacleAhead(flying, side, at) != FREE) {
        return;
      }
      flying = flying.towards(side);
      landing(flying).ifPresent(ends::add);
    }
  }

  /** Up and down ladders, vines and water, and through the trapdoors on the way. */
  private void climb(Stance at, List<Stance> ends) {
    Stance up = Stance.in(at.feet().above());
    if (holds(up.x(), up.y(), up.z()) && obstacle(up, Lane.MIDDLE, at) == FREE) {
      ends.add(up);
    }
    Stance down = at.at(at.height() - 1);
    if (obstacle(down, Lane.MIDDLE, at) == FREE) {
      landing(down).ifPresent(ends::add);
    }
  }

  /** Where a player who falls from here lands. Empty if the fall is deadly or never ends. */
  private Optional<Stance> landing(Stance at) {
    for (int y = at.y(); y >= terrain.lowestY(); y--) {
      Cell cell = terrain.at(at.x(), y, at.z());
      if (cell.harms) {
        return Optional.empty();
      }
      // A fence reaches up into the block above it.
      int fence = floor(at, y - 1);
      int floor = Math.max(floor(at, y), fence > y * Cell.HEIGHT ? fence : FREE);
      if (floor != FREE) {
        return at.height() - floor <= LONGEST_FALL ? Optional.of(at.at(floor)) : Optional.empty();
      } else if (holds(at.x(), y, at.z())) {
        return Optional.of(at.at(y * Cell.HEIGHT));
      }
    }
    return Optional.empty();
  }

  /** The top of a block in the stance's column, if it has one that is not above the feet. */
  private int floor(Stance at, int y) {
    int top = terrain.at(at.x(), y, at.z()).top(Lane.MIDDLE);
    return top > 0 && y * Cell.HEIGHT + top <= at.height() ? y * Cell.HEIGHT + top : FREE;
  }

  /** An open trapdoor above a ladder can be climbed too. */
  private boolean holds(int x, int y, int z) {
    Cell cell = terrain.at(x, y, z);
    return cell.holds || (cell.mechanism.swings() && terrain.at(x, y - 1, z).holds);
  }

  private int obstacleAhead(Stance at, Lane side, Stance mover) {
    return Math.max(obstacle(at, side, mover), obstacle(at.towards(side), side.opposite(), mover));
  }

  /** The highest top of the blocks that a player here would collide with, in one lane. */
  private int obstacle(Stance at, Lane lane, Stance mover) {
    int head = at.height() + BODY;
    for (int y = Math.floorDiv(head - 1, Cell.HEIGHT); y >= at.y() - 1; y--) {
      Cell cell = terrain.at(at.x(), y, at.z());
      int top = y * Cell.HEIGHT + cell.top(lane);
      if (cell.top(lane) > 0
          && top > at.height()
          && y * Cell.HEIGHT + cell.bottom(lane) < head
          && !cell.yields
          && !(cell.mechanism == Mechanism.IRON_DOOR
              && locks.opens(new BlockPos(at.x(), y, at.z()), mover))) {
        return top;
      }
    }
    return FREE;
  }
}
