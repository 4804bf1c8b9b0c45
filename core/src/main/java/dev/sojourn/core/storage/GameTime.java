package dev.sojourn.core.storage;

import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Scheduler;
import java.util.concurrent.CompletableFuture;

/**
 * The tick counter that deadlines are measured in. It is stored, and stands still while the server
 * is down. Any thread may read it.
 */
public final class GameTime {
  private static final Kind<Long> TICK = Kind.json("game_time", Long.class);
  private static final String ID = "tick";
  private static final int SAVE_EVERY = 10 * Scheduler.TICKS_PER_SECOND;

  private final Journal journal;
  private volatile long now;

  private GameTime(Journal journal, long now) {
    this.journal = journal;
    this.now = now;
  }

  /** Fails if the record cannot be read, since counting from 0 again would delay every deadline. */
  public static CompletableFuture<GameTime> load(Journal journal) {
    return journal
        .loadVital(
            TICK,
            ID,
            "The database's game_time record, its count of ticks, cannot be read. Repair it, or restore it from a backup.")
        .thenApply(saved -> new GameTime(journal, saved.orElse(0L)));
  }

  /** Counts ticks until closed. */
  public Handle start(Scheduler scheduler) {
    Handle counting = scheduler.every(1, this::advance);
    return () -> {
      counting.close();
      stamp(journal.begin()).submit();
    };
  }

  public long now() {
    return now;
  }

  /**
   * Adds the counter to a commit. Call it whenever a commit stores a tick, so that no stored tick
   * is ahead of the stored counter.
   */
  public Commit stamp(Commit commit) {
    return commit.put(TICK, ID, now);
  }

  private void advance() {
    long next = now + 1;
    now = next;
    if (next % SAVE_EVERY == 0) {
      stamp(journal.begin()).submit();
    }
  }
}
