package dev.sojourn.rtp.selection;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.sojourn.api.teleport.Shape;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.rtp.shape.CircleShape;
import dev.sojourn.rtp.shape.EllipseShape;
import dev.sojourn.rtp.shape.HollowShape;
import dev.sojourn.rtp.shape.MapPoint;
import dev.sojourn.rtp.shape.PlacedDistribution;
import dev.sojourn.rtp.shape.PlacedShape;
import dev.sojourn.rtp.shape.PolygonShape;
import dev.sojourn.rtp.shape.RadialDistribution;
import dev.sojourn.rtp.shape.RectangleShape;
import dev.sojourn.rtp.shape.RotatedShape;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.LongStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class WeightedChunkPoolTest {
  private final RandomGenerator random = new SplittableRandom(7);

  @Property(seed = "1", tries = 120)
  void theIndexIsABijectionOntoTheChunksWhoseCentresAreInTheShape(
      @ForAll("outlines") PlacedShape outline) {
    assertIndexes(
        new WeightedChunkPool(TiledChunkSet.of(outline), PlacedDistribution.FLAT),
        chunksIn(outline));
  }

  @Property(seed = "2", tries = 60)
  void itStaysABijectionAsChunksAreSubtracted(
      @ForAll("outlines") PlacedShape outline, @ForAll @IntRange(max = 100) int percentBad) {
    WeightedChunkPool pool =
        new WeightedChunkPool(TiledChunkSet.of(outline), PlacedDistribution.FLAT);
    List<ChunkPos> left = new ArrayList<>();
    for (ChunkPos chunk : chunksIn(outline)) {
      if (random.nextInt(100) >= percentBad) {
        left.add(chunk);
      } else if (random.nextInt(10) == 0) {
        pool.leaveOut(chunk);
      } else {
        pool.markBad(chunk);
        pool.markBad(chunk);
      }
    }

    assertIndexes(pool, left);
  }

  @Property(seed = "3", tries = 40)
  void picksFollowTheDistributionOverWhatIsLeft(
      @ForAll RadialDistribution distribution,
      @ForAll("centres") MapPoint centre,
      @ForAll @IntRange(min = 40, max = 1500) int radius) {
    double inner = radius / 5.0;
    PlacedShape ring =
        new PlacedShape(new HollowShape(new CircleShape(radius), new CircleShape(inner)), centre);
    WeightedChunkPool pool =
        new WeightedChunkPool(
            TiledChunkSet.of(ring), new PlacedDistribution(distribution, centre, inner, radius));
    double[] expected = new double[32];
    double[] seen = new double[32];
    double total = 0;
    for (ChunkPos chunk : chunksIn(ring)) {
      if (chunk.x() * 16 > centre.x() && random.nextInt(10) > 0) {
        pool.markBad(chunk);
        continue;
      }
      double out = (distance(chunk, centre) - inner) / (radius - inner);
      double weight =
          switch (distribution) {
            case FLAT -> 1;
            case NORMAL -> Math.exp(-0.5 * Math.pow((out - 0.5) * 6, 2));
            case EXPONENTIAL -> Math.exp(-3 * out);
          };
      expected[sector(chunk, centre, radius)] += weight;
      total += weight;
    }

    int picks = 40_000;
    for (int pick = 0; pick < picks; pick++) {
      seen[sector(ChunkPos.ofKey(pool.pick(random)), centre, radius)]++;
    }

    for (int sector = 0; sector < seen.length; sector++) {
      double mean = expected[sector] / total * picks;
      assertThat(Math.abs(seen[sector] - mean)).isLessThanOrEqualTo(5 * Math.sqrt(mean));
    }
  }

  @Example
  void marksAreRecalledInARegionOfAnotherSizeAndUnknownChunksAreNot() {
    WeightedChunkPool before = circle(500);
    before.markBad(new ChunkPos(-3, 4));
    before.leaveOut(new ChunkPos(-3, 5));
    WeightedChunkPool after = circle(5000);
    long size = after.size();

    before
        .takeChanged(10)
        .forEach(tile -> after.restoreBadChunks(BadChunkTile.fromBytes(tile.toBytes())));

    assertThat(after.size()).isEqualTo(size - 1);
    assertThat(after.contains(new ChunkPos(-3, 4))).isFalse();
    assertThat(before.takeChanged(10)).isEmpty();
  }

  @Example
  void landMayBeScatteredFromOneEdgeOfTheWorldToTheOther() {
    List<ChunkPos> chunks =
        List.of(new ChunkPos(-1_874_999, 1_874_999), new ChunkPos(0, -1), new ChunkPos(900_000, 3));
    TiledChunkSet.Builder land = new TiledChunkSet.Builder();
    chunks.forEach(land::add);

    assertIndexes(new WeightedChunkPool(land.build(), PlacedDistribution.FLAT), chunks);
  }

  @Example
  void aPickAllocatesNothing() {
    PlacedShape outline = new PlacedShape(new CircleShape(4096), MapPoint.ORIGIN);
    WeightedChunkPool pool =
        new WeightedChunkPool(
            TiledChunkSet.of(outline),
            new PlacedDistribution(RadialDistribution.NORMAL, MapPoint.ORIGIN, 0, 4096));
    long[] picked = {pool.pick(random)};

    long bytes =
        allocatedBy(() -> {
          for (int pick = 0; pick < 100_000; pick++) {
            picked[0] = pool.pick(random);
          }
        });

    assertThat(bytes).as("fewer bytes than picks").isLessThan(100_000);
    assertThat(pool.contains(ChunkPos.ofKey(picked[0]))).isTrue();
  }

  @Example
  void theLargestRegionIsMadeInUnder32Megabytes() {
    PlacedShape largest =
        new PlacedShape(RectangleShape.square(PlacedShape.MAX_RADIUS), MapPoint.ORIGIN);
    long[] size = new long[1];

    long bytes =
        allocatedBy(() ->
            size[0] =
                new WeightedChunkPool(TiledChunkSet.of(largest), PlacedDistribution.FLAT).size());

    assertThat(size[0]).isEqualTo(31_250L * 31_250);
    assertThat(bytes).isLessThan(32_000_000);
  }

  @Example
  void aSurveyedChunkCostsLittleMoreThanOneBit() {
    WeightedChunkPool pool =
        new WeightedChunkPool(
            TiledChunkSet.of(new PlacedShape(RectangleShape.square(4096), MapPoint.ORIGIN)),
            PlacedDistribution.FLAT);
    long surveyed = pool.size();
    ChunkPos[] bad =
        LongStream.range(0, surveyed / 2)
            .mapToObj(unused -> ChunkPos.ofKey(pool.pick(random)))
            .toArray(ChunkPos[]::new);

    long bytes =
        allocatedBy(() -> {
          for (ChunkPos chunk : bad) {
            pool.markBad(chunk);
          }
        });

    assertThat(bytes * 8.0 / surveyed).isBetween(1.0, 1.25);
  }

  @Provide
  Arbitrary<MapPoint> centres() {
    Arbitrary<Integer> axis = Arbitraries.integers().between(-100_000, 100_000);
    return Combinators.combine(axis, axis).as((x, z) -> new MapPoint(x, z));
  }

  @Provide
  Arbitrary<PlacedShape> outlines() {
    Arbitrary<Integer> radius = Arbitraries.integers().between(1, 1200);
    Arbitrary<Integer> degrees = Arbitraries.integers().between(-360, 360);
    Arbitrary<Integer> axis = Arbitraries.integers().between(-1200, 1200);
    Arbitrary<MapPoint> corner = Combinators.combine(axis, axis).as((x, z) -> new MapPoint(x, z));
    Arbitrary<Shape> solid =
        Arbitraries.oneOf(
            radius.map(r -> new CircleShape(r)),
            radius.map(r -> RectangleShape.square(r)),
            Combinators.combine(radius, radius, degrees)
                .as((x, z, turn) -> RotatedShape.by(turn, new RectangleShape(x, z))),
            Combinators.combine(radius, radius, degrees)
                .as((x, z, turn) -> RotatedShape.by(turn, new EllipseShape(x, z))),
            corner.list().ofMinSize(3).ofMaxSize(8).map(PolygonShape::new));
    Arbitrary<Shape> hollow =
        Combinators.combine(solid, radius)
            .as((outer, r) -> new HollowShape(outer, new CircleShape(r / 2.0)));
    return Combinators.combine(Arbitraries.oneOf(solid, hollow), centres()).as(PlacedShape::new);
  }

  /** Draws every number that the pool can ask for, once. */
  private static void assertIndexes(WeightedChunkPool pool, List<ChunkPos> chunks) {
    assertThat(pool.size()).isEqualTo(chunks.size());
    RandomGenerator counting =
        new RandomGenerator() {
          private long next;

          @Override
          public long nextLong() {
            throw new AssertionError("A flat pick draws one bounded number");
          }

          @Override
          public long nextLong(long bound) {
            return bound == chunks.size() ? next++ : nextLong();
          }
        };
    Set<ChunkPos> missed = new HashSet<>(chunks);
    chunks.forEach(unused -> missed.remove(ChunkPos.ofKey(pool.pick(counting))));
    assertThat(missed).isEmpty();
  }

  private static List<ChunkPos> chunksIn(PlacedShape outline) {
    MapPoint centre = outline.centre();
    return ChunkPos.containing((int) centre.x(), (int) centre.z())
        .around((int) outline.shape().reach() / 16 + 3)
        .stream()
        .filter(
            c -> outline.shape().contains(c.x() * 16 + 8 - centre.x(), c.z() * 16 + 8 - centre.z()))
        .toList();
  }

  /** One of eight rings in one of four quadrants. */
  private static int sector(ChunkPos chunk, MapPoint centre, int radius) {
    int ring = Math.min(7, (int) (distance(chunk, centre) / radius * 8));
    return ring * 4 + (chunk.x() * 16 > centre.x() ? 2 : 0) + (chunk.z() * 16 > centre.z() ? 1 : 0);
  }

  private static double distance(ChunkPos chunk, MapPoint centre) {
    return centre.distanceTo(chunk.x() * 16 + 8, chunk.z() * 16 + 8);
  }

  private static WeightedChunkPool circle(int radius) {
    return new WeightedChunkPool(
        TiledChunkSet.of(new PlacedShape(new CircleShape(radius), MapPoint.ORIGIN)),
        PlacedDistribution.FLAT);
  }

  private static long allocatedBy(Runnable work) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    work.run();
    return threads.getCurrentThreadAllocatedBytes() - before;
  }
}
