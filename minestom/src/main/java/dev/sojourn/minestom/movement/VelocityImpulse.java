package dev.sojourn.minestom.movement;

import net.minestom.server.ServerFlag;
import net.minestom.server.coordinate.Vec;

/**
 * A velocity that a client is given, such as knockback, in blocks a tick.
 *
 * @param sentAt in nanoseconds
 */
record VelocityImpulse(double horizontal, double up, double down, long sentAt) {
  /** The velocity is in blocks a second, as Minestom has it. */
  static VelocityImpulse of(Vec velocity, long sentAt) {
    Vec perTick = velocity.div(ServerFlag.SERVER_TICKS_PER_SECOND);
    return new VelocityImpulse(
        Math.hypot(perTick.x(), perTick.z()),
        Math.max(perTick.y(), 0),
        Math.max(-perTick.y(), 0),
        sentAt);
  }
}
