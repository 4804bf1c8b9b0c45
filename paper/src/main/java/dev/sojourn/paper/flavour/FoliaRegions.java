package dev.sojourn.paper.flavour;

import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.guest.HostRegions;
import dev.sojourn.formats.block.ChunkPos;
import org.bukkit.World;
import org.bukkit.plugin.Plugin;

/** Folia's region and entity schedulers. */
record FoliaRegions(Plugin plugin, Flavour.PlayerLookup players) implements HostRegions {
  @Override
  public boolean at(String world, ChunkPos chunk, Runnable task) {
    World found = plugin.getServer().getWorld(world);
    if (found != null) {
      plugin.getServer().getRegionScheduler().execute(plugin, found, chunk.x(), chunk.z(), task);
    }
    return found != null;
  }

  @Override
  public void forPlayer(Player player, Runnable task, Runnable dropped) {
    if (!players.bukkit(player).getScheduler().execute(plugin, task, dropped, 1)) {
      dropped.run();
    }
  }

  @Override
  public boolean owns(String world, ChunkPos chunk) {
    World found = plugin.getServer().getWorld(world);
    return found != null && plugin.getServer().isOwnedByCurrentRegion(found, chunk.x(), chunk.z());
  }
}
