package dev.sojourn.testkit.sim;

import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.formats.block.ChunkPos;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Runs the work of every simulated thread in turn, and tracks which one is current. */
public final class SimScheduler implements Scheduler {
  private sealed interface Turn {}

  private enum Fixed implements Turn {
    TEST,
    GLOBAL,
    OFF_THREAD
  }

  private record Region(String world, int x, int z) implements Turn {}

  private final Threading threading;
  private final Queue<Runnable> onTick = new ArrayDeque<>();
  private final Queue<Runnable> offThread = new ArrayDeque<>();
  private final List<Timer> timers = new ArrayList<>();
  private Turn turn = Fixed.TEST;
  private @Nullable AssertionError violation;
  private Duration lastTick = Duration.ofMillis(1);
  private boolean offThreadStalled;
  private long now;

  SimScheduler(Threading threading) {
    this.threading = threading;
  }

  @Override
  public Executor global() {
    return task -> onTick.add(() -> runAs(Fixed.GLOBAL, task));
  }

  @Override
  public Executor at(String world, ChunkPos chunk) {
    return task -> onTick.add(() -> runAs(ownerOf(world, chunk), task));
  }

  @Override
  public void forPlayer(Player player, Runnable task, Runnable gone) {
    onTick.add(() -> {
      if (player.isOnline()) {
        runAt(((SimPlayer) player).place(), task);
      } else {
        runAs(Fixed.GLOBAL, gone);
      }
    });
  }

  @Override
  public Executor offThread() {
    return offThread::add;
  }

  @Override
  public Handle every(int ticks, Runnable task) {
    Timer timer = new Timer(ticks, task);
    timers.add(timer);
    return () -> timers.remove(timer);
  }

  @Override
  public boolean owns(String world, ChunkPos chunk) {
    return turn == Fixed.TEST || turn.equals(ownerOf(world, chunk));
  }

  @Override
  public boolean ticksApart() {
    return threading == Threading.REGIONS;
  }

  @Override
  public Duration lastTick() {
    return lastTick;
  }

  /** Makes ticks seem to take this long. */
  public void reportTicksOf(Duration length) {
    lastTick = length;
  }

  /** Holds back all off-thread work, as a busy machine may, or lets it go on. */
  public void stallOffThread(boolean stalled) {
    offThreadStalled = stalled;
  }

  /** How many ticks have run. */
  public long now() {
    return now;
  }

  /** How many repeating tasks are open, for finding leaks. */
  public int timers() {
    return timers.size();
  }

  void tick() {
    now++;
    runWaiting(onTick);
    for (Timer timer : List.copyOf(timers)) {
      if (timers.contains(timer)) {
        timer.tick();
      }
    }
    if (!offThreadStalled) {
      runAs(Fixed.OFF_THREAD, () -> runWaiting(offThread));
    }
  }

  /** Runs work at once, as the thread of a location. */
  void runAt(Location place, Runnable work) {
    runAs(ownerOf(place.world(), place.chunk()), work);
  }

  void runGlobally(Runnable work) {
    runAs(Fixed.GLOBAL, work);
  }

  void requireOwner(String world, ChunkPos chunk, String what) {
    if (!owns(world, chunk)) {
      throw violate(what + " in " + world + " " + chunk);
    }
  }

  /** The check for the gameplay ports, which exist only where one thread ticks everything. */
  void requireSoleOwner(String what) {
    if (turn != Fixed.TEST && (turn != Fixed.GLOBAL || ticksApart())) {
      throw violate(what);
    }
  }

  private AssertionError violate(String what) {
    violation = new AssertionError(what + " was called by " + turn + ", which does not own it");
    return violation;
  }

  private Turn ownerOf(String world, ChunkPos chunk) {
    return ticksApart() ? new Region(world, chunk.x() >> 3, chunk.z() >> 3) : Fixed.GLOBAL;
  }

  private void runAs(Turn owner, Runnable work) {
    Turn before = turn;
    turn = owner;
    try {
      work.run();
    } finally {
      turn = before;
    }
    if (violation != null) {
      // A future or a catch block swallowed it.
      throw violation;
    }
  }

  /**
   * What these tasks submit waits for the next tick, which is the longest delay the port allows.
   */
  private static void runWaiting(Queue<Runnable> tasks) {
    for (int waiting = tasks.size(); waiting > 0; waiting--) {
      tasks.remove().run();
    }
  }

  private final class Timer {
    private final int period;
    private final Runnable task;
    private long due;

    Timer(int period, Runnable task) {
      this.period = period;
      this.task = task;
      this.due = now + period;
    }

    void tick() {
      if (now >= due) {
        due += period;
        runGlobally(task);
      }
    }
  }
}
