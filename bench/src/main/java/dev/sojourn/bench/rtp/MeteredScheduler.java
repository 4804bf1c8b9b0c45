package dev.sojourn.bench.rtp;

import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.Scheduler;
import java.time.Duration;
import java.util.concurrent.Executor;

/** Times all that is scheduled on the tick. */
record MeteredScheduler(Scheduler scheduler, RtpBenchMeter meter) implements Scheduler {
  @Override
  public Executor global() {
    return task -> scheduler.global().execute(timed(task));
  }

  @Override
  public Executor at(String world, ChunkPos chunk) {
    return task -> scheduler.at(world, chunk).execute(timed(task));
  }

  @Override
  public ResourceHandle every(int ticks, Runnable task) {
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
  public boolean isOnChunkThread(String world, ChunkPos chunk) {
    return scheduler.isOnChunkThread(world, chunk);
  }

  @Override
  public boolean isRegionised() {
    return scheduler.isRegionised();
  }

  @Override
  public Duration lastTick() {
    return scheduler.lastTick();
  }

  private Runnable timed(Runnable task) {
    return () -> meter.inBackground(task);
  }
}
