package dev.sojourn.core.rtp.queue;

import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.rtp.spot.Rejection;
import dev.sojourn.core.rtp.spot.Verdict;
import dev.sojourn.formats.anvil.RegionPos;
import dev.sojourn.formats.block.ChunkPos;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.SequencedMap;
import java.util.random.RandomGenerator;

/**
 * Picked chunks that wait for the pre-filter, which reads one region file at a time. They leave in
 * the order in which they were picked, and an unread one blocks all behind it. Otherwise
 * consecutive landings would cluster in one region file. The backlog is never stored.
 */
final class Backlog {
  private static final int PICKS_PER_PULSE = 128;

  private enum State {
    UNREAD,
    PASSED,
    REJECTED
  }

  private static final class Entry {
    final ChunkPos chunk;
    State state = State.UNREAD;

    Entry(ChunkPos chunk) {
      this.chunk = chunk;
    }
  }

  private final int capacity;
  private final Territory territory;
  private final Prefilter prefilter;
  private final Scheduler scheduler;
  private final Queue<Entry> entries = new ArrayDeque<>();

  /** The unread entries, grouped by region file. The file with the oldest entry comes first. */
  private final SequencedMap<RegionPos, List<Entry>> bins = new LinkedHashMap<>();

  private boolean reading;

  Backlog(int capacity, Territory territory, Prefilter prefilter, Scheduler scheduler) {
    this.capacity = capacity;
    this.territory = territory;
    this.prefilter = prefilter;
    this.scheduler = scheduler;
  }

  void pulse(RandomGenerator random) {
    for (int room = Math.min(capacity - entries.size(), PICKS_PER_PULSE); room > 0; room--) {
      territory.pick(random).ifPresent(this::add);
    }
    if (!reading && !bins.isEmpty()) {
      read(bins.pollFirstEntry().getValue());
    }
  }

  /** The oldest pick that passed the pre-filter; empty if an older one is still unread. */
  Optional<ChunkPos> next() {
    while (!entries.isEmpty() && entries.element().state != State.UNREAD) {
      Entry head = entries.remove();
      if (head.state == State.PASSED && territory.contains(head.chunk)) {
        return Optional.of(head.chunk);
      }
    }
    return Optional.empty();
  }

  int size() {
    return entries.size();
  }

  private void add(ChunkPos chunk) {
    Entry entry = new Entry(chunk);
    entries.add(entry);
    bins.computeIfAbsent(RegionPos.containing(chunk), unused -> new ArrayList<>()).add(entry);
  }

  private void read(List<Entry> bin) {
    reading = true;
    List<ChunkPos> chunks =
        bin.stream().map(entry -> entry.chunk).distinct().filter(territory::contains).toList();
    prefilter.sift(chunks, scheduler, verdicts -> settle(bin, verdicts));
  }

  private void settle(List<Entry> bin, Map<ChunkPos, Verdict> verdicts) {
    reading = false;
    verdicts.forEach(territory::learn);
    bin.forEach(entry ->
        entry.state =
            verdicts.get(entry.chunk) instanceof Rejection ? State.REJECTED : State.PASSED);
  }
}
