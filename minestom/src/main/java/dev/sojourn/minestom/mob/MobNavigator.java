package dev.sojourn.minestom.mob;

import dev.sojourn.platform.Scheduler;
import java.util.ArrayDeque;
import java.util.Deque;
import net.minestom.server.coordinate.Point;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.instance.block.Block;

/** Walks, jumps and swims a mob towards a point, by choosing its velocity for each tick. */
final class MobNavigator {
  private static final int REPLAN_TICKS = 20;

  /** The game's mobs cover this many blocks a tick for each unit of their speed, squared. */
  private static final double SPEED_FACTOR = 2.2;

  // Speeds are in blocks a tick.
  private static final double MAX_SPEED = 0.3;
  private static final double JUMP = 0.42;
  private static final double BUOYANCY = 0.1;

  /** How near to a step, in blocks, counts as being there. */
  private static final double ARRIVED = 0.25;

  private final LivingEntity mob;
  private Deque<Vec> steps = new ArrayDeque<>();
  private long replanAt;
  private boolean pushing;

  MobNavigator(LivingEntity mob) {
    this.mob = mob;
  }

  /** The velocity, in blocks a second, that brings the mob nearer. */
  Vec towards(Point goal) {
    Pos at = mob.getPosition();
    if (mob.getAliveTicks() >= replanAt && (mob.isOnGround() || isSwimming())) {
      steps =
          MobPathfinder.find(
              new MobWalkableTerrain(mob.getInstance(), mob.getBoundingBox()), at, goal);
      // Mobs that were spawned together drift apart, so that no tick plans for them all.
      replanAt = mob.getAliveTicks() + REPLAN_TICKS + mob.getEntityId() % 7;
    }
    while (!steps.isEmpty() && steps.getFirst().withY(at.y()).distance(at) < ARRIVED) {
      steps.removeFirst();
    }
    if (steps.isEmpty()) {
      return stand();
    }
    Vec ahead = steps.getFirst().sub(at);
    Vec move = ahead.withY(0).normalize().mul(Math.min(speed(), ahead.withY(0).length()));
    boolean blocked = pushing && isHeldBack(move);
    pushing = true;
    boolean jumps = blocked && (mob.isOnGround() || isSwimming());
    Vec velocity = move.mul(Scheduler.TICKS_PER_SECOND);
    return velocity.withY(jumps ? jump(ahead.y()) * Scheduler.TICKS_PER_SECOND : rise());
  }

  /** The velocity of a mob that goes nowhere. */
  Vec stand() {
    pushing = false;
    return mob.getVelocity().withY(rise());
  }

  /** Minestom's physics stops an entity along the axis on which it hit something. */
  private boolean isHeldBack(Vec move) {
    Vec left = mob.getVelocity();
    return Math.abs(move.x()) > Math.abs(move.z()) ? left.x() == 0 : left.z() == 0;
  }

  /** Minestom steps up nothing, not even a carpet, so a low step is a small hop. */
  private double jump(double height) {
    double gravity = mob.getAerodynamics().gravity();
    return height > 0 && !isSwimming()
        ? Math.min(JUMP, Math.sqrt(2 * gravity * height) + 0.05)
        : JUMP;
  }

  private double rise() {
    double falling = mob.getVelocity().y();
    return isSwimming() ? Math.max(falling, BUOYANCY * Scheduler.TICKS_PER_SECOND) : falling;
  }

  private double speed() {
    double speed = mob.getAttributeValue(Attribute.MOVEMENT_SPEED);
    return Math.min(MAX_SPEED, SPEED_FACTOR * speed * speed);
  }

  private boolean isSwimming() {
    return mob.getInstance()
        .getBlock(mob.getPosition(), Block.Getter.Condition.TYPE)
        .compare(Block.WATER);
  }
}
