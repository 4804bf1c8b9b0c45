package dev.sojourn.common.storage;

import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.Scheduler;
import java.util.concurrent.CompletableFuture;

/**
 * The tick counter that deadlines are measured in. It is stored, and stands still while the server
 * is down. Any thread may read it.
 */
public final class GameTickCounter {
  private static final RecordKind<Long> TICK = RecordKind.json("game_time", Long.class);
  private static final String ID = "tick";
  private static final int SAVE_EVERY = 10 * Scheduler.TICKS_PER_SECOND;

  private final RecordRepository recordRepository;
  private volatile long now;

  private GameTickCounter(RecordRepository recordRepository, long now) {
    this.recordRepository = recordRepository;
    this.now = now;
  }

  /** Fails if the record cannot be read, since counting from 0 again would delay every deadline. */
  public static CompletableFuture<GameTickCounter> load(RecordRepository recordRepository) {
    return recordRepository
        .loadRequired(
            TICK,
            ID,
            "The database's game_time record, its count of ticks, cannot be read. Repair it, or restore it from a backup.")
        .thenApply(saved -> new GameTickCounter(recordRepository, saved.orElse(0L)));
  }

  /** Counts ticks until closed. */
  public ResourceHandle start(Scheduler scheduler) {
    ResourceHandle counting = scheduler.every(1, this::advance);
    return () -> {
      counting.close();
      addTo(recordRepository.begin()).submit();
    };
  }

  public long now() {
    return now;
  }

  /**
   * Adds the counter to a commit. Call it whenever a commit stores a tick, so that no stored tick
   * is ahead of the stored counter.
   */
  public Commit addTo(Commit commit) {
    return commit.put(TICK, ID, now);
  }

  private void advance() {
    long next = now + 1;
    now = next;
    if (next % SAVE_EVERY == 0) {
      addTo(recordRepository.begin()).submit();
    }
  }
}
