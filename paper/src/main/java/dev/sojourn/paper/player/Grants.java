package dev.sojourn.paper.player;

import dev.sojourn.core.platform.Permission;
import org.bukkit.permissions.Permissible;

/** Asks Bukkit about a permission. */
final class Grants {
  private Grants() {}

  /**
   * Bukkit gives a node that nobody has declared to operators alone. One for each biome cannot be
   * declared, and is everyone's until it is taken away.
   */
  static boolean has(Permissible who, Permission permission) {
    String node = permission.node();
    return (permission.everyone() && !who.isPermissionSet(node)) || who.hasPermission(node);
  }
}
