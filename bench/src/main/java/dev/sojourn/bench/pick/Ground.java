package dev.sojourn.bench.pick;

import dev.sojourn.core.rtp.select.BadTile;
import dev.sojourn.core.rtp.select.Land;
import dev.sojourn.core.rtp.select.Pool;
import dev.sojourn.core.rtp.shape.Circle;
import dev.sojourn.core.rtp.shape.Distribution;
import dev.sojourn.core.rtp.shape.Outline;
import dev.sojourn.core.rtp.shape.Point;
import dev.sojourn.core.rtp.shape.Spread;
import dev.sojourn.formats.block.ChunkPos;
import java.util.List;
import java.util.SplittableRandom;

/**
 * A circle in which bad chunks are scattered one by one. That is the hard case: real seas make
 * uniform tiles, which cost nothing.
 */
final class Ground {
  private final int radius;
  private final Land land;
  private final List<BadTile> bad;

  /** The radius is in blocks, and the share of bad chunks from 0 to 1. */
  Ground(int radius, double badShare) {
    this.radius = radius;
    this.land = circle(radius);
    Pool pool = new Pool(land, Spread.FLAT);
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

  static Land circle(int radius) {
    return Land.of(new Outline(new Circle(radius), Point.ORIGIN));
  }

  /** A new pool that knows the bad chunks, as after a restart. */
  Pool pool(Distribution distribution) {
    Pool pool = new Pool(land, new Spread(distribution, Point.ORIGIN, 0, radius));
    bad.forEach(pool::recall);
    return pool;
  }

  Pool pool() {
    return pool(Distribution.FLAT);
  }

  long chunks() {
    return new Pool(land, Spread.FLAT).size();
  }

  long storedBytes() {
    return bad.stream().mapToLong(tile -> tile.toBytes().length).sum();
  }
}
