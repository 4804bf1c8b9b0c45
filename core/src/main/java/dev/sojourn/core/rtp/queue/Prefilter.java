package dev.sojourn.core.rtp.queue;

import dev.sojourn.core.platform.Futures;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.rtp.spot.Rejection;
import dev.sojourn.core.rtp.spot.Verdict;
import dev.sojourn.formats.anvil.ChunkOutcome;
import dev.sojourn.formats.anvil.RegionFolder;
import dev.sojourn.formats.block.ChunkPos;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Rejects chunks by reading the region files, so that the server need not load them. */
record Prefilter(Plan plan, RegionFolder files) {
  private static final Logger LOG = LoggerFactory.getLogger(Prefilter.class);

  /**
   * Reads off the tick threads, and calls back on the global thread. If the read fails, every chunk
   * counts as unknown.
   */
  void sift(
      Collection<ChunkPos> chunks, Scheduler scheduler, Consumer<Map<ChunkPos, Verdict>> then) {
    Futures.then(
        CompletableFuture.supplyAsync(() -> sift(chunks), scheduler.offThread()),
        scheduler.global(),
        then,
        failure -> {
          LOG.error(
              "The pre-filter failed on {} chunks of {}", chunks.size(), plan.region(), failure);
          then.accept(Map.of());
        });
  }

  /**
   * The result for each chunk. One that is left out is unknown, and must be loaded to be checked.
   */
  private Map<ChunkPos, Verdict> sift(Collection<ChunkPos> chunks) {
    Map<ChunkPos, Verdict> verdicts = new LinkedHashMap<>();
    files
        .<Verdict>inspect(chunks, blocks -> plan.rule().find(blocks, 0))
        .forEach((chunk, outcome) ->
            verdict(chunk, outcome).ifPresent(found -> verdicts.put(chunk, found)));
    return verdicts;
  }

  private Optional<Verdict> verdict(ChunkPos chunk, ChunkOutcome<Verdict> outcome) {
    if (outcome instanceof ChunkOutcome.Finished<Verdict>(Verdict verdict)) {
      return Optional.of(verdict);
    }
    if (!plan.finishedOnly()) {
      return Optional.empty();
    }
    if (outcome instanceof ChunkOutcome.Damaged<Verdict>(String reason)) {
      LOG.warn("Teleport leaves out chunk {} of {}: {}.", chunk, plan.world().id(), reason);
    }
    return Optional.of(Rejection.UNAVAILABLE);
  }
}
