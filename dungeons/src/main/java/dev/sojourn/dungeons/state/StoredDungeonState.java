package dev.sojourn.dungeons.state;

import dev.sojourn.common.player.ActivityRegistry;
import dev.sojourn.common.storage.GameTickCounter;
import dev.sojourn.common.storage.RecordRepository;
import dev.sojourn.platform.Scheduler;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** The stored runs, slots and best times, after inconsistent records have been repaired. */
public record StoredDungeonState(
    RunRepository runs, DungeonSlotAllocator slots, BestTimeRepository bestTimes) {

  /**
   * Reads and repairs the records, and claims each member's activity. Completes on the tick thread.
   */
  public static CompletableFuture<StoredDungeonState> load(
      RecordRepository records,
      GameTickCounter time,
      ActivityRegistry activities,
      Scheduler scheduler) {
    CompletableFuture<Map<String, SlotAllocation>> slots = records.load(SlotAllocation.KIND);
    CompletableFuture<Map<String, DungeonRun>> runs = records.load(DungeonRun.KIND);
    CompletableFuture<Map<String, BestTimeRepository.Table>> bestTimes =
        records.load(BestTimeRepository.KIND);
    return CompletableFuture.allOf(slots, runs, bestTimes)
        .thenApplyAsync(
            loaded -> {
              StoredRunRepairer repairs = new StoredRunRepairer(records);
              List<SlotAllocation> kept = repairs.allocations(slots.resultNow());
              List<DungeonRun> valid = repairs.runs(runs.resultNow(), kept);
              return new StoredDungeonState(
                  new RunRepository(records, time, activities, valid),
                  new DungeonSlotAllocator(records, kept),
                  new BestTimeRepository(bestTimes.resultNow()));
            },
            scheduler.global());
  }
}
