package dev.sojourn.rtp.queue;

import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.platform.ExceptionGuard;
import dev.sojourn.platform.Scheduler;
import java.time.Duration;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.LongSupplier;

/**
 * Limits how many loaded chunks all regions together check in a tick: by time where one thread
 * ticks everything, and by count where regions tick on separate threads. Each {@link ChunkLoadPool}
 * slot queues at most one task here, which bounds the queue.
 */
public final class ChunkCheckThrottle {
  /**
   * Half of the 2 ms budget for background work: the last task overruns, and there is other work.
   */
  private static final long NANOS_PER_TICK = 1_000_000;

  private static final int TASKS_PER_TICK = 4;
  private static final Duration LONG_TICK = Duration.ofMillis(45);

  private record Task(String world, ChunkPos chunk, Runnable work) {}

  private final Scheduler scheduler;
  private final LongSupplier nanoTime;
  private final Queue<Task> tasks = new ConcurrentLinkedQueue<>();

  public ChunkCheckThrottle(Scheduler scheduler, LongSupplier nanoTime) {
    this.scheduler = scheduler;
    this.nanoTime = nanoTime;
  }

  /** Runs this tick's share. */
  public void onTick() {
    if (scheduler.isRegionised()) {
      for (int sent = 0; sent < TASKS_PER_TICK && !tasks.isEmpty(); sent++) {
        Task task = tasks.remove();
        scheduler.at(task.world(), task.chunk()).execute(task.work());
      }
    } else {
      long start = nanoTime.getAsLong();
      while (!tasks.isEmpty() && nanoTime.getAsLong() - start < NANOS_PER_TICK) {
        ExceptionGuard.run("Checking a teleport spot", tasks.remove().work());
      }
    }
  }

  /** Queues the work to run on the chunk's thread. Any thread. */
  void submit(String world, ChunkPos chunk, Runnable work) {
    tasks.add(new Task(world, chunk, work));
  }

  /** Whether ticks are running long, so that only work that a player waits for should start. */
  boolean isServerLagging() {
    return scheduler.lastTick().compareTo(LONG_TICK) > 0;
  }
}
