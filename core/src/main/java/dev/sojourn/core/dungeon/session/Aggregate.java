package dev.sojourn.core.dungeon.session;

import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.player.Activities;
import dev.sojourn.core.storage.GameTime;
import dev.sojourn.core.storage.Journal;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** The stored runs, slots and best times, after inconsistent records have been repaired. */
public record Aggregate(Sessions sessions, Slots slots, BestTimes times) {

  /**
   * Reads and repairs the records, and claims each member's activity. Completes on the tick thread.
   */
  public static CompletableFuture<Aggregate> load(
      Journal journal, GameTime time, Activities activities, Scheduler scheduler) {
    CompletableFuture<Map<String, Allocation>> slots = journal.load(Allocation.KIND);
    CompletableFuture<Map<String, Session>> sessions = journal.load(Session.KIND);
    CompletableFuture<Map<String, BestTimes.Table>> times = journal.load(BestTimes.KIND);
    return CompletableFuture.allOf(slots, sessions, times)
        .thenApplyAsync(
            loaded -> {
              Repairs repairs = new Repairs(journal);
              List<Allocation> kept = repairs.allocations(slots.resultNow());
              List<Session> sound = repairs.sessions(sessions.resultNow(), kept);
              return new Aggregate(
                  new Sessions(journal, time, activities, sound),
                  new Slots(journal, kept),
                  new BestTimes(times.resultNow()));
            },
            scheduler.global());
  }
}
