package dev.sojourn.rtp.queue;

import dev.sojourn.common.storage.RecordKind;
import dev.sojourn.common.storage.RecordRepository;
import dev.sojourn.rtp.spot.LandingSpot;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;

/**
 * Verified spots whose chunks are not kept loaded. A spot is stored from when it is found until it
 * is used, whether it is hot or cold, so a restart neither loses it nor hands it out again.
 */
final class ColdSpotQueue {
  private static final RecordKind<LandingSpot> SPOT =
      RecordKind.json("rtp_spot", LandingSpot.class);

  /** In a small region one spot can be queued twice, so an entry has a name of its own. */
  record Entry(String name, LandingSpot spot) {}

  private final RegionRecordStore<LandingSpot> recordStore;
  private final Deque<Entry> entries = new ArrayDeque<>();
  private boolean restored;

  ColdSpotQueue(ResolvedRegionConfig regionConfig, RecordRepository recordRepository) {
    this.recordStore =
        new RegionRecordStore<>(
            recordRepository, SPOT, regionConfig.region(), regionConfig.world().id());
  }

  /**
   * Loads up to {@code limit} stored spots. Each is checked again when it moves to the hot queue.
   */
  void restore(int limit, Executor global) {
    recordStore.restore(global, stored -> addStored(stored, limit));
  }

  boolean isRestored() {
    return restored;
  }

  void add(Entry entry) {
    recordStore.put(recordStore.begin(), entry.name(), entry.spot()).submit();
    entries.addLast(entry);
  }

  /** Removes the oldest entry from the queue. It stays stored until {@link #delete} is called. */
  Optional<Entry> take() {
    return Optional.ofNullable(entries.pollFirst());
  }

  void putBack(Entry entry) {
    entries.addFirst(entry);
  }

  /** Deletes the stored record of an entry that was taken. Any thread. */
  void delete(Entry entry) {
    recordStore.delete(recordStore.begin(), entry.name()).submit();
  }

  int size() {
    return entries.size();
  }

  private void addStored(Map<String, LandingSpot> stored, int limit) {
    stored.forEach((name, spot) -> entries.add(new Entry(name, spot)));
    while (entries.size() > limit) {
      delete(entries.removeLast());
    }
    restored = true;
  }
}
