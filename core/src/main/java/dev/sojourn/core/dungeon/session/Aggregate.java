package dev.sojourn.core.dungeon.session;

import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.player.Activities;
import dev.sojourn.core.storage.GameTime;
import dev.sojourn.core.storage.Journal;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** All that is stored of dungeon runs, made consistent. */
public record Aggregate(Sessions sessions, Slots slots) {

  /** Reads and repairs the records, and claims their members. Completes on the tick. */
  public static CompletableFuture<Aggregate> load(
      Journal journal, GameTime time, Activities activities, Scheduler scheduler) {
    return journal
        .load(Allocation.KIND)
        .thenCombineAsync(
            journal.load(Session.KIND),
            (storedSlots, storedSessions) -> {
              Repairs repairs = new Repairs(journal);
              List<Allocation> kept = repairs.allocations(storedSlots);
              List<Session> sound = repairs.sessions(storedSessions, kept);
              return new Aggregate(
                  new Sessions(journal, time, activities, sound), new Slots(journal, kept));
            },
            scheduler.global());
  }
}
