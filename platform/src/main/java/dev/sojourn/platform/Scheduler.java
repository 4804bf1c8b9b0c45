package dev.sojourn.platform;

import dev.sojourn.formats.block.ChunkPos;
import java.time.Duration;
import java.util.concurrent.Executor;

/**
 * Runs work on the thread that is allowed to do it. Every method may be called from any thread. A
 * task never runs inside the call that submits it. Tasks for one thread run in order, by the end of
 * the next tick. What a task throws is logged.
 */
public interface Scheduler {
  int TICKS_PER_SECOND = 20;

  /** The global thread, for state that belongs to no chunk and no player. */
  Executor global();

  /** The thread of a chunk, whether or not the chunk is loaded. */
  Executor at(String world, ChunkPos chunk);

  /**
   * Runs {@code task} on the player's thread or, if they have left, {@code ifOffline} on the global
   * one.
   */
  void forPlayer(Player player, Runnable task, Runnable ifOffline);

  /** Background threads for disk access and long computations. They must not touch the game. */
  Executor offThread();

  /**
   * Runs the task on the global thread every {@code ticks} ticks, until the handle is closed. The
   * first run is after one period.
   */
  ResourceHandle every(int ticks, Runnable task);

  /** Whether the caller is on that chunk's thread, and so need not go through {@link #at}. */
  boolean isOnChunkThread(String world, ChunkPos chunk);

  /**
   * Whether regions tick on separate threads, as on Folia. A work budget must then be a count and
   * not a time.
   */
  boolean isRegionised();

  /** How long the last tick worked, so that background work can back off. */
  Duration lastTick();
}
