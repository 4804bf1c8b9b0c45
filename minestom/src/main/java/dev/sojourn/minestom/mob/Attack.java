package dev.sojourn.minestom.mob;

import net.minestom.server.entity.Entity;
import net.minestom.server.entity.Player;

/** How one mob attacks its target. */
interface Attack {
  /**
   * Called each tick that the mob has a target.
   *
   * @return whether the mob should go nearer
   */
  boolean press(Player prey);

  /** Called each tick that it has none. */
  default void rest() {}

  /** Whether mobs hunt this entity, and their arrows and blasts hurt it. */
  static boolean isPrey(Entity entity) {
    return entity instanceof Player player
        && !player.isDead()
        && !player.isRemoved()
        && !player.getGameMode().invulnerable();
  }
}
