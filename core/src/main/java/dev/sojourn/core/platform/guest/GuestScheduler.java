package dev.sojourn.core.platform.guest;

import dev.sojourn.core.platform.Guard;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.formats.block.ChunkPos;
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
 * The scheduler over one task that the host repeats each tick. It keeps its own queues because a
 * host drops a stopped guest's tasks, and some of those give money back.
 */
public final class GuestScheduler implements Scheduler {
  /** Ticks that come further apart than this have overrun. */
  private static final Duration LATE = Duration.ofMillis(55);

  private final BooleanSupplier isTickThread;
  private final Optional<HostRegions> regions;
  private final LongSupplier nanoTime;
  private final Workers workers = new Workers();
  private final Queue<Runnable> global = new ConcurrentLinkedQueue<>();
  private final List<Timer> timers = new CopyOnWriteArrayList<>();

  /** For each player's task that the host has not run, what to run if it never does. */
  private final Set<Runnable> withHost = ConcurrentHashMap.newKeySet();

  private volatile Duration lastTick = Duration.ZERO;
  private volatile boolean dismissed;
  private long lastPulse;

  /** {@code regions} is empty if the one thread that {@code isTickThread} knows ticks them all. */
  public GuestScheduler(
      BooleanSupplier isTickThread, Optional<HostRegions> regions, LongSupplier nanoTime) {
    this.isTickThread = isTickThread;
    this.regions = regions;
    this.nanoTime = nanoTime;
    this.lastPulse = nanoTime.getAsLong();
  }

  /** One tick's work. The host's global owner. */
  public void pulse() {
    long now = nanoTime.getAsLong();
    Duration gap = Duration.ofNanos(now - lastPulse);
    lastPulse = now;
    lastTick = gap.compareTo(LATE) > 0 ? gap : Duration.ZERO;
    runWaiting();
    timers.forEach(Timer::tick);
  }

  /**
   * The host runs nothing more. From now on every player counts as having left, and where places
   * tick apart their work is dropped.
   */
  public void dismiss() {
    dismissed = true;
    withHost.forEach(Runnable::run);
  }

  /** After {@link #dismiss}, runs what is waiting, and says whether that was the last of it. */
  public boolean finish() {
    runWaiting();
    // In this order: a worker's last act may be to queue a task.
    return workers.isIdle() && global.isEmpty();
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
    HostRegions host = regions.get();
    return task -> {
      // Nobody owns a place that does not exist, and whoever waits there must still be answered.
      if (!dismissed && !host.at(world, chunk, () -> Guard.run("A task", task))) {
        global.add(task);
      }
    };
  }

  @Override
  public void forPlayer(Player player, Runnable task, Runnable gone) {
    if (regions.isEmpty()) {
      global.add(() -> (player.isOnline() && !dismissed ? task : gone).run());
      return;
    }
    Errand errand = new Errand(player, task, gone);
    withHost.add(errand);
    if (dismissed) {
      errand.run();
    } else {
      regions.get().forPlayer(player, errand::arrive, errand);
    }
  }

  @Override
  public Executor offThread() {
    return workers;
  }

  @Override
  public Handle every(int ticks, Runnable task) {
    Timer timer = new Timer(ticks, task);
    timers.add(timer);
    return timer;
  }

  @Override
  public boolean owns(String world, ChunkPos chunk) {
    return regions.isPresent() ? regions.get().owns(world, chunk) : isTickThread.getAsBoolean();
  }

  @Override
  public boolean ticksApart() {
    return regions.isPresent();
  }

  /** A guest sees only when each tick begins, so one that ended in time reads as zero. */
  @Override
  public Duration lastTick() {
    return lastTick;
  }

  /** What these tasks submit waits for the next tick, so that a tick always ends. */
  private void runWaiting() {
    for (int waiting = global.size(); waiting > 0; waiting--) {
      Guard.run("A task", global.remove());
    }
  }

  /** A player's task. Running the errand itself gives the player up; one of the two happens. */
  private final class Errand implements Runnable {
    private final Player player;
    private final Runnable task;
    private final Runnable gone;

    Errand(Player player, Runnable task, Runnable gone) {
      this.player = player;
      this.task = task;
      this.gone = gone;
    }

    void arrive() {
      if (!player.isOnline()) {
        run();
      } else if (withHost.remove(this)) {
        Guard.run("A task", task);
      }
    }

    @Override
    public void run() {
      if (withHost.remove(this)) {
        global.add(gone);
      }
    }
  }

  private final class Timer implements Handle {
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
        Guard.run("A repeating task", task);
      }
    }

    @Override
    public void close() {
      closed = true;
      timers.remove(this);
    }
  }
}
