package dev.sojourn.core.platform;

import dev.sojourn.formats.block.ChunkPos;
import java.time.Duration;
import java.util.concurrent.Executor;

/**
 * Hands work to the thread that may do it. Every method may be called from any thread. Work never
 * runs inside the call that submits it; work for one owner runs in order, by the end of the next
 * tick. What a task throws is logged.
 */
public interface Scheduler {
  int TICKS_PER_SECOND = 20;

  /** The owner of the state that belongs to no place and no player. */
  Executor global();

  /** The owner of a chunk, loaded or not. */
  Executor at(String world, ChunkPos chunk);

  /** Runs {@code task} on the player's owner or, if they have left, {@code gone} globally. */
  void forPlayer(Player player, Runnable task, Runnable gone);

  /** Threads that own nothing, for the disk and for long computations. */
  Executor offThread();

  /** Runs the task globally every {@code ticks} ticks, first after that many, until closed. */
  Handle every(int ticks, Runnable task);

  /** Whether the caller owns that chunk now, and so can skip the trip through {@link #at}. */
  boolean owns(String world, ChunkPos chunk);

  /** Whether places tick on separate threads, where a budget must be a count and not a time. */
  boolean ticksApart();

  /** How long the last tick worked, so that background work can back off. */
  Duration lastTick();
}
