package dev.sojourn.minestom.movement;

import static dev.sojourn.minestom.movement.BlockPhysics.COBWEB;
import static dev.sojourn.minestom.movement.BlockPhysics.FLUID;
import static dev.sojourn.minestom.movement.BlockPhysics.USUAL_SLIPPERINESS;

import java.util.function.DoubleSupplier;

/**
 * How far a player can go sideways in a tick. Each tick the game adds an acceleration to their
 * speed, moves them, and multiplies the speed by a friction. This follows a player who sprints in a
 * straight line, with the same jumps and on the same blocks. In blocks and ticks.
 */
final class HorizontalMoveLimit {
  /**
   * How far a player may get ahead of the limit. It is earned back only by going slower, so it adds
   * nothing to their average speed.
   */
  private static final double SLACK = 0.75;

  private static final double ROUNDING = 1.005;
  private static final double AIR_ACCELERATION = 0.026;
  private static final double AIR_FRICTION = 0.91;
  private static final double JUMP_BOOST = 0.2;
  private static final double USUAL_JUMP_SPEED = 0.42;
  private static final double JUMP_TOLERANCE = 0.03;
  private static final double SWIM_ACCELERATION = 0.02;
  private static final double SWIM_FRICTION = 0.9;
  private static final double DOLPHIN_FRICTION = 0.96;
  private static final double CURRENT = 0.014;

  /** With the Weaving effect. It is half of this without. */
  private static final double COBWEB_FACTOR = 0.5;

  /** A glider can turn any height into speed and back, so only the top speed is known. */
  private static final double GLIDE_SPEED = 4;

  /** What a player may have when the moves before this one are not known. */
  private static final double UNKNOWN_MOMENTUM = 0.5;

  /** The longest move of one tick, and the most speed that can be left after it. */
  private record Limit(double distance, double momentum) {
    Limit or(Limit other) {
      return new Limit(Math.max(distance, other.distance), Math.max(momentum, other.momentum));
    }
  }

  private double momentum = UNKNOWN_MOMENTUM;
  private double slack = SLACK;

  /** How fast the last move went up, if it was part of a jump. */
  private double jumpSpeed;

  /**
   * @param onGround whether the player was on the ground before the move
   * @param pushed how far other entities may have pushed them, which must be earned back too
   */
  boolean allows(
      ClientMove move, MovementAbilities abilities, boolean onGround, DoubleSupplier pushed) {
    double excess = move.horizontalDistance() - limit(move, abilities, onGround).distance();
    return excess <= Math.max(slack, 0) || excess <= slack + pushed.getAsDouble();
  }

  void accept(ClientMove move, MovementAbilities abilities, boolean onGround) {
    Limit limit = limit(move, abilities, onGround);
    slack = Math.min(SLACK, slack + limit.distance() - move.horizontalDistance());
    momentum = limit.momentum();
    if (abilities.gliding() || abilities.unchecked()) {
      momentum = Math.max(move.horizontalDistance(), UNKNOWN_MOMENTUM);
      slack = SLACK;
    }
    followJump(move, abilities, onGround);
  }

  /** A jump that is cut short loses its boost, or short hops would collect it too often. */
  private void followJump(ClientMove move, MovementAbilities abilities, boolean onGround) {
    boolean started = isJump(move, abilities, onGround);
    if (!started && jumpSpeed <= 0) {
      return;
    }
    if (move.meetsCeiling() || move.touches(VerticalMoveLimit.HOLDS) || abilities.canHover()) {
      jumpSpeed = 0;
    } else if (started || move.dy() > jumpSpeed - abilities.greatestGravity() - JUMP_TOLERANCE) {
      jumpSpeed = move.dy();
    } else {
      momentum = Math.min(momentum, AIR_ACCELERATION * AIR_FRICTION / (1 - AIR_FRICTION));
      jumpSpeed = 0;
    }
  }

  void add(VelocityImpulse impulse) {
    momentum = Math.max(momentum, impulse.horizontal());
    slack = SLACK;
    jumpSpeed = 0;
  }

  /** A client may keep its speed through a teleport. */
  void onTeleport() {
    momentum = Math.max(momentum, UNKNOWN_MOMENTUM);
    slack = SLACK;
    jumpSpeed = 0;
  }

  private Limit limit(ClientMove move, MovementAbilities abilities, boolean onGround) {
    if (abilities.gliding()) {
      return new Limit(Math.max(momentum, GLIDE_SPEED), momentum);
    }
    double speed = momentum + (isJump(move, abilities, onGround) ? JUMP_BOOST : 0);
    Limit limit =
        onGround
            ? walking(speed, abilities, move.leastSlipperiness())
                .or(walking(speed, abilities, move.greatestSlipperiness()))
            : accelerate(speed, AIR_ACCELERATION, AIR_FRICTION);
    if (move.touches(FLUID)) {
      double efficiency = abilities.waterEfficiency();
      limit = limit.or(swimming(speed, abilities, efficiency));
      limit = limit.or(swimming(speed, abilities, efficiency / 2));
    }
    if (abilities.flySpeed() > 0) {
      return limit.or(accelerate(speed, abilities.flySpeed() * 2, AIR_FRICTION));
    }
    return move.touches(COBWEB) ? new Limit(limit.distance() * COBWEB_FACTOR, 0) : limit;
  }

  private static boolean isJump(ClientMove move, MovementAbilities abilities, boolean onGround) {
    double least = Math.min(abilities.jumpSpeed(), USUAL_JUMP_SPEED) - JUMP_TOLERANCE;
    return onGround && (move.dy() > Math.max(least, 0) || (move.dy() >= 0 && move.meetsCeiling()));
  }

  private static Limit walking(double speed, MovementAbilities abilities, double slipperiness) {
    double grip = USUAL_SLIPPERINESS / slipperiness;
    return accelerate(
        speed, abilities.sprintSpeed() * grip * grip * grip, slipperiness * AIR_FRICTION);
  }

  /** Depth Strider moves both figures towards those of walking. */
  private static Limit swimming(double speed, MovementAbilities abilities, double efficiency) {
    double acceleration =
        SWIM_ACCELERATION + Math.max(abilities.sprintSpeed() - SWIM_ACCELERATION, 0) * efficiency;
    double friction =
        abilities.dolphinsGrace()
            ? DOLPHIN_FRICTION
            : SWIM_FRICTION + (USUAL_SLIPPERINESS * AIR_FRICTION - SWIM_FRICTION) * efficiency;
    return accelerate(speed, acceleration + CURRENT, friction);
  }

  private static Limit accelerate(double speed, double acceleration, double friction) {
    double distance = speed + acceleration * ROUNDING;
    return new Limit(distance, distance * friction);
  }
}
