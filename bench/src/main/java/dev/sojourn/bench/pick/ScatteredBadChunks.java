package dev.sojourn.bench.pick;

import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.rtp.selection.BadChunkTile;
import dev.sojourn.rtp.selection.TiledChunkSet;
import dev.sojourn.rtp.selection.WeightedChunkPool;
import dev.sojourn.rtp.shape.CircleShape;
import dev.sojourn.rtp.shape.MapPoint;
import dev.sojourn.rtp.shape.PlacedDistribution;
import dev.sojourn.rtp.shape.PlacedShape;
import dev.sojourn.rtp.shape.RadialDistribution;
import java.util.List;
import java.util.SplittableRandom;

/**
 * A circle in which bad chunks are scattered one by one. That is the hard case: real seas make
 * uniform tiles, which cost nothing.
 */
final class ScatteredBadChunks {
  private final int radius;
  private final TiledChunkSet shape;
  private final List<BadChunkTile> bad;

  /** The radius is in blocks, and the share of bad chunks from 0 to 1. */
  ScatteredBadChunks(int radius, double badShare) {
    this.radius = radius;
    this.shape = circle(radius);
    WeightedChunkPool pool = new WeightedChunkPool(shape, PlacedDistribution.FLAT);
    SplittableRandom random = new SplittableRandom(1);
    int reach = badShare > 0 ? radius / 16 + 1 : 0;
    for (int z = -reach; z <= reach; z++) {
      for (int x = -reach; x <= reach; x++) {
        if (random.nextDouble() < badShare) {
          pool.markBad(new ChunkPos(x, z));
        }
      }
    }
    this.bad = pool.takeChanged(Integer.MAX_VALUE);
  }

  static TiledChunkSet circle(int radius) {
    return TiledChunkSet.of(new PlacedShape(new CircleShape(radius), MapPoint.ORIGIN));
  }

  /** A new pool that knows the bad chunks, as after a restart. */
  WeightedChunkPool pool(RadialDistribution distribution) {
    WeightedChunkPool pool =
        new WeightedChunkPool(
            shape, new PlacedDistribution(distribution, MapPoint.ORIGIN, 0, radius));
    bad.forEach(pool::restoreBadChunks);
    return pool;
  }

  WeightedChunkPool pool() {
    return pool(RadialDistribution.FLAT);
  }

  long chunks() {
    return new WeightedChunkPool(shape, PlacedDistribution.FLAT).size();
  }

  long storedBytes() {
    return bad.stream().mapToLong(tile -> tile.toBytes().length).sum();
  }
}
