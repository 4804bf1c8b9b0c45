package dev.sojourn.bench.pick;

import dev.sojourn.bench.measure.Race;
import dev.sojourn.core.rtp.select.Pool;
import dev.sojourn.formats.block.ChunkPos;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Marks good chunks as bad, in a pool that is reset before each round. */
final class Marking implements Race.Lap {
  static final int MARKS = 20_000;

  private final Ground ground;
  private final ChunkPos[] chunks;
  private Pool pool;

  Marking(Ground ground) {
    this.ground = ground;
    this.pool = ground.pool();
    SplittableRandom random = new SplittableRandom(2);
    this.chunks =
        Stream.generate(() -> ChunkPos.ofKey(pool.pick(random)))
            .distinct()
            .limit(MARKS)
            .toArray(ChunkPos[]::new);
  }

  @Override
  public void prepare() {
    pool = ground.pool();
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
