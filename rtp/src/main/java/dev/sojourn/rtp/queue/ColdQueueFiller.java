package dev.sojourn.rtp.queue;

import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.platform.Scheduler;
import dev.sojourn.rtp.spot.LandingSpot;
import dev.sojourn.rtp.spot.SpotCheckResult;
import dev.sojourn.rtp.spot.SpotRejection;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;

/**
 * Finds new spots for the cold queue. It takes a picked chunk, from the backlog if there is one,
 * loads it and searches it.
 */
final class ColdQueueFiller {
  /**
   * After this many failed searches in a row, as in a region that is all claimed, it searches only
   * once a second unless a player is waiting.
   */
  private static final int MISSES_BEFORE_BACKOFF = 128;

  private final RegionChunkPicker picker;
  private final Optional<BacklogQueue> backlog;
  private final ChunkLoadPool loadPool;
  private final RandomGenerator random;
  private long misses;
  private int backoffTicks;

  ColdQueueFiller(
      RegionChunkPicker picker,
      Optional<BacklogQueue> backlog,
      ChunkLoadPool loadPool,
      RandomGenerator random) {
    this.picker = picker;
    this.backlog = backlog;
    this.loadPool = loadPool;
    this.random = random;
  }

  /**
   * Starts searches until {@code wanted} are running.
   *
   * @param urgent whether a player is waiting
   * @param found is called while the spot's chunk is still held
   */
  void onTick(int wanted, boolean urgent, Consumer<ColdSpotQueue.Entry> found) {
    backlog.ifPresent(picks -> picks.onTick(random));
    int target = wanted;
    if (misses >= MISSES_BEFORE_BACKOFF && !urgent) {
      backoffTicks = (backoffTicks + 1) % Scheduler.TICKS_PER_SECOND;
      target = backoffTicks == 0 ? Math.min(wanted, 1) : 0;
    }
    while (loadPool.busy() < target && loadPool.hasFreeSlot()) {
      Optional<ChunkPos> next = backlog.isPresent() ? backlog.get().next() : picker.pick(random);
      if (next.isEmpty()) {
        return;
      }
      loadPool.search(next.get(), result -> onResult(next.get(), result, found));
    }
  }

  int busy() {
    return loadPool.busy();
  }

  int backlog() {
    return backlog.map(BacklogQueue::size).orElse(0);
  }

  private void onResult(
      ChunkPos chunk, SpotCheckResult result, Consumer<ColdSpotQueue.Entry> found) {
    picker.recordResult(chunk, result);
    switch (result) {
      case SpotCheckResult.Accepted(LandingSpot spot) -> {
        misses = 0;
        found.accept(new ColdSpotQueue.Entry(Long.toHexString(random.nextLong()), spot));
      }
      case SpotRejection why -> misses++;
    }
  }
}
