package dev.sojourn.rtp.queue;

import dev.sojourn.formats.anvil.ChunkReadResult;
import dev.sojourn.formats.anvil.RegionFolder;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.platform.FutureCallbacks;
import dev.sojourn.platform.Scheduler;
import dev.sojourn.rtp.spot.SpotCheckResult;
import dev.sojourn.rtp.spot.SpotRejection;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Rejects chunks by reading the region files, so that the server need not load them. */
record AnvilPrefilter(ResolvedRegionConfig regionConfig, RegionFolder files, Scheduler scheduler) {
  private static final Logger LOG = LoggerFactory.getLogger(AnvilPrefilter.class);

  /**
   * Reads off the tick threads, and calls back on the global thread. If the read fails, every chunk
   * counts as unknown.
   */
  void filter(Collection<ChunkPos> chunks, Consumer<Map<ChunkPos, SpotCheckResult>> then) {
    FutureCallbacks.then(
        CompletableFuture.supplyAsync(() -> filter(chunks), scheduler.offThread()),
        scheduler.global(),
        then,
        failure -> {
          LOG.error(
              "The pre-filter failed on {} chunks of {}",
              chunks.size(),
              regionConfig.region(),
              failure);
          then.accept(Map.of());
        });
  }

  /**
   * The result for each chunk. One that is left out is unknown, and must be loaded to be checked.
   */
  private Map<ChunkPos, SpotCheckResult> filter(Collection<ChunkPos> chunks) {
    Map<ChunkPos, SpotCheckResult> results = new LinkedHashMap<>();
    files
        .<SpotCheckResult>inspect(chunks, blocks -> regionConfig.rule().find(blocks, 0))
        .forEach((chunk, outcome) ->
            result(chunk, outcome).ifPresent(found -> results.put(chunk, found)));
    return results;
  }

  private Optional<SpotCheckResult> result(
      ChunkPos chunk, ChunkReadResult<SpotCheckResult> outcome) {
    if (outcome instanceof ChunkReadResult.Finished<SpotCheckResult>(SpotCheckResult result)) {
      return Optional.of(result);
    }
    if (!regionConfig.finishedOnly()) {
      return Optional.empty();
    }
    if (outcome instanceof ChunkReadResult.Damaged<SpotCheckResult>(String reason)) {
      LOG.warn("Teleport leaves out chunk {} of {}: {}.", chunk, regionConfig.world().id(), reason);
    }
    return Optional.of(SpotRejection.UNAVAILABLE);
  }
}
