package dev.sojourn.bench.rtp;

import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.formats.block.ChunkPos;
import java.time.Duration;
import java.util.concurrent.Executor;

/** Times all that is scheduled on the tick. */
record MeteredScheduler(Scheduler scheduler, Meter meter) implements Scheduler {
  @Override
  public Executor global() {
    return task -> scheduler.global().execute(timed(task));
  }

  @Override
  public Executor at(String world, ChunkPos chunk) {
    return task -> scheduler.at(world, chunk).execute(timed(task));
  }

  @Override
  public Handle every(int ticks, Runnable task) {
    return scheduler.every(ticks, timed(task));
  }

  @Override
  public void forPlayer(Player player, Runnable task, Runnable gone) {
    scheduler.forPlayer(player, timed(task), timed(gone));
  }

  @Override
  public Executor offThread() {
    return scheduler.offThread();
  }

  @Override
  public boolean owns(String world, ChunkPos chunk) {
    return scheduler.owns(world, chunk);
  }

  @Override
  public boolean ticksApart() {
    return scheduler.ticksApart();
  }

  @Override
  public Duration lastTick() {
    return scheduler.lastTick();
  }

  private Runnable timed(Runnable task) {
    return () -> meter.inBackground(task);
  }
}
