package dev.sojourn.bench.pick;

import dev.sojourn.bench.measure.InterleavedTimer.Workload;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.rtp.selection.WeightedChunkPool;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Marks good chunks as bad, in a pool that is reset before each round. */
final class MarkBadChunksWorkload implements Workload {
  static final int MARKS = 20_000;

  private final ScatteredBadChunks land;
  private final ChunkPos[] chunks;
  private WeightedChunkPool pool;

  MarkBadChunksWorkload(ScatteredBadChunks land) {
    this.land = land;
    this.pool = land.pool();
    SplittableRandom random = new SplittableRandom(2);
    this.chunks =
        Stream.generate(() -> ChunkPos.ofKey(pool.pick(random)))
            .distinct()
            .limit(MARKS)
            .toArray(ChunkPos[]::new);
  }

  @Override
  public void prepare() {
    pool = land.pool();
  }

  @Override
  public long run() {
    long before = pool.size();
    for (ChunkPos chunk : chunks) {
      pool.markBad(chunk);
    }
    if (before - pool.size() != MARKS) {
      throw new IllegalStateException("Some marks were not new");
    }
    return pool.size();
  }
}
