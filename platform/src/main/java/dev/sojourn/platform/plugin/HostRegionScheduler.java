package dev.sojourn.platform.plugin;

import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.platform.Player;

/**
 * The region schedulers of a host whose regions tick on separate threads, such as Folia. Any
 * thread.
 */
public interface HostRegionScheduler {
  /**
   * Runs the task on the chunk's thread. Returns false, and runs nothing, if there is no such
   * world.
   */
  boolean at(String world, ChunkPos chunk, Runnable task);

  /**
   * Runs the task on the player's thread, or {@code dropped} if the host has removed the player.
   */
  void forPlayer(Player player, Runnable task, Runnable dropped);

  boolean isOnChunkThread(String world, ChunkPos chunk);
}
