package dev.sojourn.platform.plugin;

import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.platform.ExceptionGuard;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.Scheduler;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;

/**
 * A {@link Scheduler} that is driven by one task which the host repeats every tick. It keeps its
 * own queues because a host discards a stopped plugin's tasks, and some of those are refunds.
 */
public final class PluginScheduler implements Scheduler {
  /** Ticks that come further apart than this have overrun. */
  private static final Duration LATE = Duration.ofMillis(55);

  private final BooleanSupplier isTickThread;
  private final Optional<HostRegionScheduler> regions;
  private final LongSupplier nanoTime;
  private final BackgroundExecutor backgroundExecutor = new BackgroundExecutor();
  private final Queue<Runnable> global = new ConcurrentLinkedQueue<>();
  private final List<Timer> timers = new CopyOnWriteArrayList<>();

  /** The player tasks that the host has not run yet. Running one of these cancels it. */
  private final Set<Runnable> submittedToHost = ConcurrentHashMap.newKeySet();

  private volatile Duration lastTick = Duration.ZERO;
  private volatile boolean stopped;
  private long lastTickStart;

  /**
   * Pass empty {@code regions} for a host with one tick thread, which {@code isTickThread} detects.
   */
  public PluginScheduler(
      BooleanSupplier isTickThread, Optional<HostRegionScheduler> regions, LongSupplier nanoTime) {
    this.isTickThread = isTickThread;
    this.regions = regions;
    this.nanoTime = nanoTime;
    this.lastTickStart = nanoTime.getAsLong();
  }

  /** Runs one tick's work. Call on the host's global thread. */
  public void runTick() {
    long now = nanoTime.getAsLong();
    Duration gap = Duration.ofNanos(now - lastTickStart);
    lastTickStart = now;
    lastTick = gap.compareTo(LATE) > 0 ? gap : Duration.ZERO;
    runWaiting();
    timers.forEach(Timer::tick);
  }

  /**
   * Call when the host stops running the plugin's tasks. From now on every player counts as having
   * left, and on a regionised host the tasks for chunks are dropped.
   */
  public void shutDown() {
    stopped = true;
    submittedToHost.forEach(Runnable::run);
  }

  /** After {@link #shutDown}, runs the waiting tasks, and returns whether no work is left. */
  public boolean drain() {
    runWaiting();
    // In this order: a worker's last act may be to queue a task.
    return backgroundExecutor.isIdle() && global.isEmpty();
  }

  @Override
  public Executor global() {
    return global::add;
  }

  @Override
  public Executor at(String world, ChunkPos chunk) {
    if (regions.isEmpty()) {
      return global();
    }
    HostRegionScheduler host = regions.get();
    return task -> {
      // A world that does not exist has no thread, but the task must still run.
      if (!stopped && !host.at(world, chunk, () -> ExceptionGuard.run("A task", task))) {
        global.add(task);
      }
    };
  }

  @Override
  public void forPlayer(Player player, Runnable task, Runnable gone) {
    if (regions.isEmpty()) {
      global.add(() -> (player.isOnline() && !stopped ? task : gone).run());
      return;
    }
    PlayerTask playerTask = new PlayerTask(player, task, gone);
    submittedToHost.add(playerTask);
    if (stopped) {
      playerTask.run();
    } else {
      regions.get().forPlayer(player, playerTask::runOnPlayerThread, playerTask);
    }
  }

  @Override
  public Executor offThread() {
    return backgroundExecutor;
  }

  @Override
  public ResourceHandle every(int ticks, Runnable task) {
    Timer timer = new Timer(ticks, task);
    timers.add(timer);
    return timer;
  }

  @Override
  public boolean isOnChunkThread(String world, ChunkPos chunk) {
    return regions.isPresent()
        ? regions.get().isOnChunkThread(world, chunk)
        : isTickThread.getAsBoolean();
  }

  @Override
  public boolean isRegionised() {
    return regions.isPresent();
  }

  /** A plugin sees only when each tick begins, so a tick that ended in time reads as zero. */
  @Override
  public Duration lastTick() {
    return lastTick;
  }

  /** What these tasks submit waits for the next tick, so that a tick always ends. */
  private void runWaiting() {
    for (int waiting = global.size(); waiting > 0; waiting--) {
      ExceptionGuard.run("A task", global.remove());
    }
  }

  /**
   * A task for a player. Either {@link #runOnPlayerThread} runs the task or {@link #run} schedules
   * the offline fallback, and never both.
   */
  private final class PlayerTask implements Runnable {
    private final Player player;
    private final Runnable task;
    private final Runnable gone;

    PlayerTask(Player player, Runnable task, Runnable gone) {
      this.player = player;
      this.task = task;
      this.gone = gone;
    }

    void runOnPlayerThread() {
      if (!player.isOnline()) {
        run();
      } else if (submittedToHost.remove(this)) {
        ExceptionGuard.run("A task", task);
      }
    }

    @Override
    public void run() {
      if (submittedToHost.remove(this)) {
        global.add(gone);
      }
    }
  }

  private final class Timer implements ResourceHandle {
    private final int period;
    private final Runnable task;
    private int waited;
    private volatile boolean closed;

    Timer(int period, Runnable task) {
      this.period = period;
      this.task = task;
    }

    void tick() {
      waited = (waited + 1) % period;
      if (waited == 0 && !closed) {
        ExceptionGuard.run("A repeating task", task);
      }
    }

    @Override
    public void close() {
      closed = true;
      timers.remove(this);
    }
  }
}
