package dev.sojourn.core.rtp.queue;

import dev.sojourn.core.rtp.spot.Rejection;
import dev.sojourn.core.rtp.spot.Verdict;
import dev.sojourn.formats.anvil.ChunkOutcome;
import dev.sojourn.formats.anvil.RegionFolder;
import dev.sojourn.formats.block.ChunkPos;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Rejects chunks by what is on disk, so that the server need not load them. Off-thread. */
record Prefilter(Plan plan, RegionFolder files) {
  private static final Logger LOG = LoggerFactory.getLogger(Prefilter.class);

  /** Those of the chunks that are not worth a load. The others are good, or unknown. */
  Map<ChunkPos, Rejection> sift(Collection<ChunkPos> chunks) {
    Map<ChunkPos, Rejection> rejected = new LinkedHashMap<>();
    files
        .<Verdict>inspect(chunks, blocks -> plan.rule().find(blocks, 0))
        .forEach((chunk, outcome) ->
            rejection(chunk, outcome).ifPresent(why -> rejected.put(chunk, why)));
    return rejected;
  }

  private Optional<Rejection> rejection(ChunkPos chunk, ChunkOutcome<Verdict> outcome) {
    if (outcome instanceof ChunkOutcome.Finished<Verdict>(Verdict verdict)) {
      return verdict instanceof Rejection why ? Optional.of(why) : Optional.empty();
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
