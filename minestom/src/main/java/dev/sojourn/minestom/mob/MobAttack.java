package dev.sojourn.minestom.mob;

import net.minestom.server.entity.Entity;
import net.minestom.server.entity.Player;

/** How one mob attacks its target. */
interface MobAttack {
  /**
   * Called each tick that the mob has a target.
   *
   * @return whether the mob should go nearer
   */
  boolean tickWithTarget(Player target);

  /** Called each tick that it has none. */
  default void tickWithoutTarget() {}

  /** Whether mobs hunt this entity, and their arrows and blasts hurt it. */
  static boolean isTargetable(Entity entity) {
    return entity instanceof Player player
        && !player.isDead()
        && !player.isRemoved()
        && !player.getGameMode().invulnerable();
  }
}
