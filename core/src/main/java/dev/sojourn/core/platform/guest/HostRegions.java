package dev.sojourn.core.platform.guest;

import dev.sojourn.core.platform.Player;
import dev.sojourn.formats.block.ChunkPos;

/** The tick threads of a host whose places tick apart. Any thread. */
public interface HostRegions {
  /** Runs the task on the chunk's owner; false, and nothing is run, if there is no such world. */
  boolean at(String world, ChunkPos chunk, Runnable task);

  /** Runs the task on the player's owner or, if the host has dropped them, {@code dropped}. */
  void forPlayer(Player player, Runnable task, Runnable dropped);

  boolean owns(String world, ChunkPos chunk);
}
