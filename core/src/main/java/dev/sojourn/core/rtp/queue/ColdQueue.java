package dev.sojourn.core.rtp.queue;

import dev.sojourn.core.rtp.spot.Spot;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.core.storage.Kind;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;

/**
 * Verified spots whose chunks are not kept loaded. A spot is stored from when it is found until it
 * is used, whether it is hot or cold, so a restart neither loses it nor hands it out again.
 */
final class ColdQueue {
  private static final Kind<Spot> SPOT = Kind.json("rtp_spot", Spot.class);

  /** In a small region one spot can be queued twice, so an entry has a name of its own. */
  record Entry(String name, Spot spot) {}

  private final Journal journal;
  private final Shelf<Spot> shelf;
  private final Deque<Entry> entries = new ArrayDeque<>();
  private boolean restored;

  ColdQueue(Plan plan, Journal journal) {
    this.journal = journal;
    this.shelf = new Shelf<>(journal, SPOT, plan.region(), plan.world().id());
  }

  /**
   * Loads up to {@code limit} stored spots. Each is checked again when it moves to the hot queue.
   */
  void restore(int limit, Executor global) {
    shelf.restore(global, stored -> adopt(stored, limit));
  }

  boolean isRestored() {
    return restored;
  }

  void add(Entry entry) {
    shelf.put(journal.begin(), entry.name(), entry.spot()).submit();
    entries.addLast(entry);
  }

  /** Removes the oldest entry from the queue. It stays stored until {@link #spend} is called. */
  Optional<Entry> take() {
    return Optional.ofNullable(entries.pollFirst());
  }

  void putBack(Entry entry) {
    entries.addFirst(entry);
  }

  /** Deletes the stored record of an entry that was taken. Any thread. */
  void spend(Entry entry) {
    shelf.delete(journal.begin(), entry.name()).submit();
  }

  int size() {
    return entries.size();
  }

  private void adopt(Map<String, Spot> stored, int limit) {
    stored.forEach((name, spot) -> entries.add(new Entry(name, spot)));
    while (entries.size() > limit) {
      spend(entries.removeLast());
    }
    restored = true;
  }
}
