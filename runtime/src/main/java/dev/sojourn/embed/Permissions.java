package dev.sojourn.embed;

import net.minestom.server.entity.Player;

/** Your server's permissions. It is asked often and on any thread, so it must not wait. */
@FunctionalInterface
public interface Permissions {
  /**
   * Whether the player has a permission. If it throws, that is logged and they have not.
   *
   * @param node such as {@code sojourn.dungeon.admin}
   * @param byDefault true for a node that all players are meant to have; false for an operator's
   */
  boolean has(Player player, String node, boolean byDefault);
}
