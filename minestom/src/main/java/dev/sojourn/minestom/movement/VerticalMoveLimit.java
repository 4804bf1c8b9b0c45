package dev.sojourn.minestom.movement;

import static dev.sojourn.minestom.movement.BlockPhysics.BOUNCY;
import static dev.sojourn.minestom.movement.BlockPhysics.BUBBLES;
import static dev.sojourn.minestom.movement.BlockPhysics.CLIMBABLE;
import static dev.sojourn.minestom.movement.BlockPhysics.FLUID;
import static dev.sojourn.minestom.movement.BlockPhysics.SLOWS_FALL;
import static dev.sojourn.minestom.movement.BlockPhysics.UNKNOWN;

/**
 * How far up or down a player can go in a tick. It follows the highest arc that gravity allows from
 * the last thing that held them up. In blocks and ticks.
 */
final class VerticalMoveLimit {
  /** The traits of blocks that keep a player from falling freely. */
  static final int HOLDS = FLUID | BUBBLES | CLIMBABLE | SLOWS_FALL | UNKNOWN;

  /** Some clients do not report a move shorter than this, and add it to the next. */
  private static final double TOLERANCE = 0.03;

  /** A client reports nothing at the top of a jump, which puts its fall one tick ahead. */
  private static final double FALL_TOLERANCE = 0.12;

  /** The game rounds a speed below this to zero. */
  private static final double LEAST_SPEED = 0.005;

  private static final double DRAG = 0.98;
  private static final double USUAL_GRAVITY = 0.08;
  private static final double SLOW_FALLING_GRAVITY = 0.01;
  private static final double LEVITATION_PULL = 0.2;
  private static final double CLIMB_SPEED = 0.2;
  private static final double SWIM_SPEED = 0.45;
  private static final double SWIM_ACCELERATION = 0.06;
  private static final double BUBBLE_SPEED = 1.8;
  private static final double SINK_SPEED = 1;
  private static final double TERMINAL_SPEED = 4;

  /** Flying up or down settles at this many times the flying speed. */
  private static final double FLY_FACTOR = 7.5;

  /** The highest that the arc could have taken the player by now. */
  private double arcY;

  /** The most upward speed that they can have. It is negative once they must fall. */
  private double rise;

  /** The most downward speed that they can have had in the last move. */
  private double fall;

  /** The moves just before a teleport are not known, so a speed that is kept can be any. */
  void onTeleport(double y, boolean keepsSpeed) {
    arcY = y;
    rise = Math.max(rise, keepsSpeed ? BUBBLE_SPEED : 0);
    fall = Math.max(fall, TERMINAL_SPEED);
  }

  /** The player has been put here, at rest. */
  void onSetback(double y) {
    arcY = y;
    rise = 0;
    fall = 0;
  }

  void add(VelocityImpulse impulse, double y) {
    arcY = Math.max(arcY, y);
    rise = Math.max(rise, impulse.up());
    fall = Math.max(fall, impulse.down());
  }

  /**
   * @param onFloor whether the move starts on something that the player can jump from
   * @param endsOnFloor whether it ends on something that they can stand on
   */
  boolean allows(
      ClientMove move, MovementAbilities abilities, boolean onFloor, boolean endsOnFloor) {
    if (-move.dy() > fall(move, abilities) + FALL_TOLERANCE) {
      return false;
    }
    double y = move.to().y();
    double up = rise(move, abilities, onFloor);
    if (move.dy() <= up + TOLERANCE && y <= arcStart(move, abilities, onFloor) + up + TOLERANCE) {
      return true;
    }
    // What is left is a landing, a step up, or both.
    double floor = onFloor ? move.from().y() : move.floorBelowStart();
    return endsOnFloor && y <= floor + abilities.stepHeight() + TOLERANCE;
  }

  /**
   * @param landed whether the move ends on a floor, and the client says so too
   */
  void accept(ClientMove move, MovementAbilities abilities, boolean onFloor, boolean landed) {
    double up = rise(move, abilities, onFloor);
    double down = fall(move, abilities);
    arcY = Math.max(arcStart(move, abilities, onFloor) + up, move.to().y() - TOLERANCE);
    if (abilities.gliding() || abilities.unchecked()) {
      arcY = move.to().y();
      up = Math.max(move.dy(), 0) + abilities.jumpSpeed();
    }
    if (move.touches(BOUNCY) && move.passesOverFloor()) {
      up = Math.max(up, down + USUAL_GRAVITY);
    }
    rise = afterGravity(up, abilities);
    fall = landed || move.dy() > 0 ? 0 : down;
  }

  private double arcStart(ClientMove move, MovementAbilities abilities, boolean onFloor) {
    return onFloor || move.touches(HOLDS) || abilities.canHover() ? move.from().y() : arcY;
  }

  private double rise(ClientMove move, MovementAbilities abilities, boolean onFloor) {
    double most = rise;
    if (onFloor) {
      most = Math.max(most, move.dy() > 0 ? abilities.jumpSpeed() : 0);
    }
    if (move.touches(HOLDS)) {
      most = Math.max(most, climbSpeed(move, abilities));
    }
    if (abilities.flySpeed() > 0) {
      most = Math.max(most, abilities.jumpSpeed() + abilities.flySpeed() * FLY_FACTOR);
    }
    return abilities.gliding() ? Math.max(most, TERMINAL_SPEED) : most;
  }

  private double climbSpeed(ClientMove move, MovementAbilities abilities) {
    if (move.touches(BUBBLES)) {
      return BUBBLE_SPEED;
    }
    if (move.touches(FLUID)) {
      return Math.max(SWIM_SPEED, rise + SWIM_ACCELERATION);
    }
    return move.touches(CLIMBABLE | UNKNOWN) ? afterGravity(CLIMB_SPEED, abilities) : 0;
  }

  private double fall(ClientMove move, MovementAbilities abilities) {
    double most = (fall + Math.max(abilities.greatestGravity(), USUAL_GRAVITY)) * DRAG;
    if (move.touches(HOLDS)) {
      most = Math.max(most, SINK_SPEED);
    }
    return Math.max(most, abilities.gliding() ? TERMINAL_SPEED : abilities.flySpeed() * FLY_FACTOR);
  }

  private static double afterGravity(double speed, MovementAbilities abilities) {
    double next = speed - abilities.leastGravity();
    if (abilities.slowFalling()) {
      next = Math.max(next, Math.min(speed, 0) - SLOW_FALLING_GRAVITY);
    }
    if (abilities.levitation() > 0) {
      next = Math.max(next, speed + (abilities.levitation() - speed) * LEVITATION_PULL);
    }
    next *= DRAG;
    return next < 0 && next > -LEAST_SPEED ? 0 : next;
  }
}
