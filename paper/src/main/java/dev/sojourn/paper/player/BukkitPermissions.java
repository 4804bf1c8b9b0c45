package dev.sojourn.paper.player;

import dev.sojourn.platform.Permission;
import org.bukkit.permissions.Permissible;

/** Asks Bukkit about a permission. */
final class BukkitPermissions {
  private BukkitPermissions() {}

  /**
   * Bukkit grants an undeclared node to operators only. The node for each biome cannot be declared
   * in advance, so a node that is meant for everyone is granted unless it has been set.
   */
  static boolean has(Permissible who, Permission permission) {
    String node = permission.node();
    return (permission.everyone() && !who.isPermissionSet(node)) || who.hasPermission(node);
  }
}
