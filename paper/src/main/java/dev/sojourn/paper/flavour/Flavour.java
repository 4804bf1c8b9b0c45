package dev.sojourn.paper.flavour;

import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.World.Load;
import dev.sojourn.core.platform.guest.HostRegions;
import dev.sojourn.formats.block.ChunkPos;
import java.util.Optional;
import java.util.function.Consumer;
import net.kyori.adventure.text.Component;
import org.bukkit.Keyed;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.entity.Player;
import org.bukkit.plugin.Plugin;

/**
 * What differs between Paper, Folia and Spigot. Only the class for the running server is loaded.
 */
public interface Flavour {
  /** A title fades in, stays and fades out for the game's usual numbers of ticks. */
  int FADE_IN = 10;

  int STAY = 70;
  int FADE_OUT = 20;

  /**
   * Detects the server by its classes, so a fork is treated as the server that it was forked from.
   */
  static Flavour of(Plugin plugin, ClassLoader server) {
    if (exists("io.papermc.paper.threadedregions.RegionizedServer", server)) {
      return new Folia(plugin);
    }
    return exists("io.papermc.paper.entity.TeleportFlag", server)
        ? new Paper(plugin)
        : new Spigot(plugin);
  }

  String name();

  /** Runs the task on the global thread each tick, until the plugin is disabled. */
  void eachTick(Runnable task);

  /** Empty where one thread ticks everything. */
  Optional<HostRegions> regions(PlayerLookup players);

  /** As {@link dev.sojourn.core.platform.guest.HostChunks#load}. */
  Handle load(World world, ChunkPos chunk, Consumer<Load> then);

  /** The id of the biome at a block of a loaded chunk. Call it on the chunk's thread. */
  default String biome(World world, int x, int y, int z) {
    // Biome is an enum in 1.21.0 and an interface from 1.21.3. A call through Keyed links to both.
    Keyed biome = world.getBiome(x, y, z);
    return biome.getKey().toString();
  }

  /**
   * Moves a player into a chunk that is loaded. Call it on the player's thread.
   *
   * @param then is called once with whether they moved: before this returns, or later on any thread
   */
  void teleport(Player player, Location destination, Consumer<Boolean> then);

  /** Call it on the player's thread. */
  void showTitle(Player player, Component title, Component subtitle);

  /** Finds the Bukkit player behind a platform player. */
  @FunctionalInterface
  interface PlayerLookup {
    Player bukkit(dev.sojourn.core.platform.Player player);
  }

  private static boolean exists(String type, ClassLoader server) {
    try {
      Class.forName(type, false, server);
      return true;
    } catch (ClassNotFoundException absent) {
      return false;
    }
  }
}
