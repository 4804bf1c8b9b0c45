package dev.sojourn.rtp.queue;

import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.rtp.spot.LoadedChunkChecker;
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
  private final LoadedChunkChecker check;
  private final RandomGenerator random;
  private final Queue<ChunkPos> toLoad = new ArrayDeque<>();
  private boolean reading;

  ChunkExplorer(
      ResolvedRegionConfig regionConfig,
      RegionChunkPicker picker,
      ChunkLoadPool loadPool,
      LoadedChunkChecker check,
      RandomGenerator random) {
    this.picker = picker;
    this.prefilter = regionConfig.files().map(files -> new AnvilPrefilter(regionConfig, files));
    this.loadPool = loadPool;
    this.check = check;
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
            verdicts ->
                picks.stream().filter(pick -> !verdicts.containsKey(pick)).forEach(toLoad::add));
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
      int start = random.nextInt();
      if (picker.contains(chunk)) {
        loadPool.loadAndCheck(
            chunk,
            0,
            then -> check.search(chunk, start, then),
            (spotCheckResult, ticket) -> {
              ticket.close();
              picker.recordResult(chunk, spotCheckResult);
            });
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
            check.scheduler(),
            verdicts -> {
              reading = false;
              verdicts.forEach(picker::recordResult);
              then.accept(verdicts);
            });
  }
}
