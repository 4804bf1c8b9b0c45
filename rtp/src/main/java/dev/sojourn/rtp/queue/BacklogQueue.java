package dev.sojourn.rtp.queue;

import dev.sojourn.formats.anvil.RegionPos;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.rtp.spot.SpotCheckResult;
import dev.sojourn.rtp.spot.SpotRejection;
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
final class BacklogQueue {
  private static final int PICKS_PER_TICK = 128;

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
  private final RegionChunkPicker picker;
  private final AnvilPrefilter prefilter;
  private final Queue<Entry> entries = new ArrayDeque<>();

  /** The unread entries, grouped by region file. The file with the oldest entry comes first. */
  private final SequencedMap<RegionPos, List<Entry>> unreadByFile = new LinkedHashMap<>();

  private boolean reading;

  BacklogQueue(int capacity, RegionChunkPicker picker, AnvilPrefilter prefilter) {
    this.capacity = capacity;
    this.picker = picker;
    this.prefilter = prefilter;
  }

  void onTick(RandomGenerator random) {
    for (int room = Math.min(capacity - entries.size(), PICKS_PER_TICK); room > 0; room--) {
      picker.pick(random).ifPresent(this::add);
    }
    if (!reading && !unreadByFile.isEmpty()) {
      read(unreadByFile.pollFirstEntry().getValue());
    }
  }

  /** The oldest pick that passed the pre-filter; empty if an older one is still unread. */
  Optional<ChunkPos> next() {
    while (!entries.isEmpty() && entries.element().state != State.UNREAD) {
      Entry head = entries.remove();
      if (head.state == State.PASSED && picker.contains(head.chunk)) {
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
    unreadByFile
        .computeIfAbsent(RegionPos.containing(chunk), unused -> new ArrayList<>())
        .add(entry);
  }

  private void read(List<Entry> fileEntries) {
    reading = true;
    List<ChunkPos> chunks =
        fileEntries.stream().map(entry -> entry.chunk).distinct().filter(picker::contains).toList();
    prefilter.filter(chunks, results -> applyResults(fileEntries, results));
  }

  private void applyResults(List<Entry> fileEntries, Map<ChunkPos, SpotCheckResult> results) {
    reading = false;
    results.forEach(picker::recordResult);
    fileEntries.forEach(entry ->
        entry.state =
            results.get(entry.chunk) instanceof SpotRejection ? State.REJECTED : State.PASSED);
  }
}
