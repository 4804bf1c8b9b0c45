package dev.sojourn.rtp.queue;

import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.rtp.spot.SpotCheckResult;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * Checks chunks only so that the region learns which are bad and which biomes they have. It reads
 * the region files if there are any, and otherwise loads the chunks.
 */
final class ChunkExplorer {
  private static final int PICKS_PER_READ = 64;

  private final RegionChunkPicker picker;
  private final Optional<AnvilPrefilter> prefilter;
  private final ChunkLoadPool loadPool;
  private final RandomGenerator random;
  private final Queue<ChunkPos> toLoad = new ArrayDeque<>();
  private boolean reading;

  ChunkExplorer(
      RegionChunkPicker picker,
      Optional<AnvilPrefilter> prefilter,
      ChunkLoadPool loadPool,
      RandomGenerator random) {
    this.picker = picker;
    this.prefilter = prefilter;
    this.loadPool = loadPool;
    this.random = random;
  }

  /** Checks random chunks for one tick. Those that the region files cannot decide are loaded. */
  void exploreRandomChunks() {
    if (toLoad.isEmpty() && !reading) {
      List<ChunkPos> picks =
          Stream.generate(() -> picker.pick(random))
              .limit(PICKS_PER_READ)
              .flatMap(Optional::stream)
              .distinct()
              .toList();
      if (prefilter.isPresent()) {
        read(
            picks,
            results ->
                picks.stream().filter(pick -> !results.containsKey(pick)).forEach(toLoad::add));
      } else {
        toLoad.addAll(picks);
      }
    }
    onTick();
  }

  /** Checks all of these chunks. If the world has region files, no chunk is loaded or generated. */
  void exploreAll(List<ChunkPos> chunks) {
    if (prefilter.isPresent()) {
      read(chunks, unused -> {});
    } else {
      toLoad.addAll(chunks);
    }
  }

  void onTick() {
    while (loadPool.hasFreeSlot() && !toLoad.isEmpty()) {
      ChunkPos chunk = toLoad.remove();
      if (picker.contains(chunk)) {
        loadPool.search(chunk, result -> picker.recordResult(chunk, result));
      }
    }
  }

  /** How many chunks still wait to be loaded. */
  int pending() {
    return toLoad.size();
  }

  boolean isIdle() {
    return !reading && toLoad.isEmpty() && loadPool.busy() == 0;
  }

  /** Drops the chunks whose loads have not started. */
  void cancelPending() {
    toLoad.clear();
  }

  private void read(List<ChunkPos> chunks, Consumer<Map<ChunkPos, SpotCheckResult>> then) {
    reading = true;
    prefilter
        .orElseThrow()
        .filter(
            chunks,
            results -> {
              reading = false;
              results.forEach(picker::recordResult);
              then.accept(results);
            });
  }
}
