package dev.sojourn.minestom.schedule;

import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.minestom.bridge.EventListenerGroup;
import dev.sojourn.platform.ExceptionGuard;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.Scheduler;
import java.time.Duration;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import net.minestom.server.ServerProcess;
import net.minestom.server.event.server.ServerTickMonitorEvent;
import net.minestom.server.thread.TickThread;
import net.minestom.server.timer.ExecutionType;
import net.minestom.server.timer.Task;
import net.minestom.server.timer.TaskSchedule;
import org.jspecify.annotations.Nullable;

/**
 * On Minestom every place and player has the same thread: the tick. That is really two threads that
 * take turns. Minestom's ticker runs scheduled tasks, and then waits while its one dispatcher
 * thread ticks the entities and handles the players' packets.
 */
public final class MinestomScheduler implements Scheduler, ResourceHandle {
  private final ServerProcess process;
  private final Queue<Runnable> waiting = new ConcurrentLinkedQueue<>();
  private final Set<Task> timers = ConcurrentHashMap.newKeySet();
  private final ThreadPoolExecutor workers = workers();
  private final ResourceHandle monitor;
  private volatile @Nullable Thread ticker;
  private volatile Duration lastTick = Duration.ZERO;

  /**
   * Runs work from the next tick until it is closed.
   *
   * @throws IllegalStateException if Minestom ticks entities on more than one thread
   */
  public MinestomScheduler(ServerProcess process) {
    if (process.dispatcher().threads().size() != 1) {
      throw new IllegalStateException("Sojourn needs minestom.dispatcher-threads to be 1");
    }
    this.process = process;
    // At both ends of a tick, so that what a packet asks for is answered in the same tick.
    repeat(1, ExecutionType.TICK_START, this::runWaiting);
    repeat(1, ExecutionType.TICK_END, this::runWaiting);
    monitor =
        EventListenerGroup.of(process, "tick-time").on(ServerTickMonitorEvent.class, this::measure);
  }

  @Override
  public Executor global() {
    return waiting::add;
  }

  @Override
  public Executor at(String world, ChunkPos chunk) {
    return global();
  }

  @Override
  public void forPlayer(Player player, Runnable task, Runnable gone) {
    waiting.add(() -> (player.isOnline() ? task : gone).run());
  }

  @Override
  public Executor offThread() {
    return task -> workers.execute(() -> ExceptionGuard.run("A background task", task));
  }

  @Override
  public ResourceHandle every(int ticks, Runnable task) {
    if (ticks < 1) {
      throw new IllegalArgumentException("A period of " + ticks + " ticks");
    }
    return repeat(ticks, ExecutionType.TICK_START, () -> ExceptionGuard.run("A timer", task));
  }

  @Override
  public boolean isOnChunkThread(String world, ChunkPos chunk) {
    return onTick();
  }

  /** Whether the caller is one of the tick's two threads. */
  public boolean onTick() {
    Thread caller = Thread.currentThread();
    return caller.equals(ticker) || caller instanceof TickThread;
  }

  @Override
  public boolean isRegionised() {
    return false;
  }

  @Override
  public Duration lastTick() {
    return lastTick;
  }

  /**
   * Stops all work on the tick. Off-thread work runs to its end, so that no future is left open.
   */
  @Override
  public void close() {
    timers.forEach(Task::cancel);
    timers.clear();
    monitor.close();
    waiting.clear();
    workers.setKeepAliveTime(1, TimeUnit.MILLISECONDS);
  }

  private ResourceHandle repeat(int ticks, ExecutionType when, Runnable task) {
    TaskSchedule period = TaskSchedule.tick(ticks);
    Task timer = process.scheduler().scheduleTask(() -> survive(task), period, period, when);
    timers.add(timer);
    return () -> {
      timer.cancel();
      timers.remove(timer);
    };
  }

  /** Minestom never runs a repeating task again once it has thrown. */
  private void survive(Runnable task) {
    try {
      task.run();
    } catch (Throwable unguarded) {
      process.exception().handleException(unguarded);
    }
  }

  /** Leaves what is submitted meanwhile, so a task that resubmits itself cannot hold the tick. */
  private void runWaiting() {
    ticker = Thread.currentThread();
    for (int left = waiting.size(); left > 0; left--) {
      Runnable task = waiting.poll();
      if (task != null) {
        ExceptionGuard.run("A scheduled task", task);
      }
    }
  }

  private void measure(ServerTickMonitorEvent event) {
    lastTick = Duration.ofNanos((long) (event.getTickMonitor().getTickTime() * 1e6));
  }

  /**
   * Platform threads, because a long computation on a virtual thread would starve those that serve
   * Minestom's sockets. They end by themselves when idle.
   */
  private static ThreadPoolExecutor workers() {
    int threads = Math.max(4, Runtime.getRuntime().availableProcessors());
    ThreadPoolExecutor pool =
        new ThreadPoolExecutor(
            threads,
            threads,
            30,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            Thread.ofPlatform().daemon().name("sojourn-worker-", 1).factory());
    pool.allowCoreThreadTimeOut(true);
    return pool;
  }
}
