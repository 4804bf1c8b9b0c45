package dev.sojourn.core.rtp.select;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.sojourn.api.teleport.Shape;
import dev.sojourn.core.rtp.shape.Circle;
import dev.sojourn.core.rtp.shape.Distribution;
import dev.sojourn.core.rtp.shape.Ellipse;
import dev.sojourn.core.rtp.shape.Hollow;
import dev.sojourn.core.rtp.shape.Outline;
import dev.sojourn.core.rtp.shape.Point;
import dev.sojourn.core.rtp.shape.Polygon;
import dev.sojourn.core.rtp.shape.Rectangle;
import dev.sojourn.core.rtp.shape.Rotated;
import dev.sojourn.core.rtp.shape.Spread;
import dev.sojourn.formats.block.ChunkPos;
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

class PoolTest {
  private final RandomGenerator random = new SplittableRandom(7);

  @Property(seed = "1", tries = 120)
  void theIndexIsABijectionOntoTheChunksWhoseCentresAreInTheShape(
      @ForAll("outlines") Outline outline) {
    assertIndexes(new Pool(Land.of(outline), Spread.FLAT), chunksIn(outline));
  }

  @Property(seed = "2", tries = 60)
  void itStaysABijectionAsChunksAreSubtracted(
      @ForAll("outlines") Outline outline, @ForAll @IntRange(max = 100) int percentBad) {
    Pool pool = new Pool(Land.of(outline), Spread.FLAT);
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
      @ForAll Distribution distribution,
      @ForAll("centres") Point centre,
      @ForAll @IntRange(min = 40, max = 1500) int radius) {
    double inner = radius / 5.0;
    Outline ring = new Outline(new Hollow(new Circle(radius), new Circle(inner)), centre);
    Pool pool = new Pool(Land.of(ring), new Spread(distribution, centre, inner, radius));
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
    Pool before = circle(500);
    before.markBad(new ChunkPos(-3, 4));
    before.leaveOut(new ChunkPos(-3, 5));
    Pool after = circle(5000);
    long size = after.size();

    before.takeChanged(10).forEach(tile -> after.recall(BadTile.fromBytes(tile.toBytes())));

    assertThat(after.size()).isEqualTo(size - 1);
    assertThat(after.contains(new ChunkPos(-3, 4))).isFalse();
    assertThat(before.takeChanged(10)).isEmpty();
  }

  @Example
  void landMayBeScatteredFromOneEdgeOfTheWorldToTheOther() {
    List<ChunkPos> chunks =
        List.of(new ChunkPos(-1_874_999, 1_874_999), new ChunkPos(0, -1), new ChunkPos(900_000, 3));
    Land.Builder land = new Land.Builder();
    chunks.forEach(land::add);

    assertIndexes(new Pool(land.build(), Spread.FLAT), chunks);
  }

  @Example
  void aPickAllocatesNothing() {
    Outline outline = new Outline(new Circle(4096), Point.ORIGIN);
    Pool pool = new Pool(Land.of(outline), new Spread(Distribution.NORMAL, Point.ORIGIN, 0, 4096));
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
    Outline largest = new Outline(Rectangle.square(Outline.MAX_RADIUS), Point.ORIGIN);
    long[] size = new long[1];

    long bytes = allocatedBy(() -> size[0] = new Pool(Land.of(largest), Spread.FLAT).size());

    assertThat(size[0]).isEqualTo(31_250L * 31_250);
    assertThat(bytes).isLessThan(32_000_000);
  }

  @Example
  void aSurveyedChunkCostsLittleMoreThanOneBit() {
    Pool pool = new Pool(Land.of(new Outline(Rectangle.square(4096), Point.ORIGIN)), Spread.FLAT);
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
  Arbitrary<Point> centres() {
    Arbitrary<Integer> axis = Arbitraries.integers().between(-100_000, 100_000);
    return Combinators.combine(axis, axis).as((x, z) -> new Point(x, z));
  }

  @Provide
  Arbitrary<Outline> outlines() {
    Arbitrary<Integer> radius = Arbitraries.integers().between(1, 1200);
    Arbitrary<Integer> degrees = Arbitraries.integers().between(-360, 360);
    Arbitrary<Integer> axis = Arbitraries.integers().between(-1200, 1200);
    Arbitrary<Point> corner = Combinators.combine(axis, axis).as((x, z) -> new Point(x, z));
    Arbitrary<Shape> solid =
        Arbitraries.oneOf(
            radius.map(r -> new Circle(r)),
            radius.map(r -> Rectangle.square(r)),
            Combinators.combine(radius, radius, degrees)
                .as((x, z, turn) -> Rotated.by(turn, new Rectangle(x, z))),
            Combinators.combine(radius, radius, degrees)
                .as((x, z, turn) -> Rotated.by(turn, new Ellipse(x, z))),
            corner.list().ofMinSize(3).ofMaxSize(8).map(Polygon::new));
    Arbitrary<Shape> hollow =
        Combinators.combine(solid, radius).as((outer, r) -> new Hollow(outer, new Circle(r / 2.0)));
    return Combinators.combine(Arbitraries.oneOf(solid, hollow), centres()).as(Outline::new);
  }

  /** Draws every number that the pool can ask for, once. */
  private static void assertIndexes(Pool pool, List<ChunkPos> chunks) {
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

  private static List<ChunkPos> chunksIn(Outline outline) {
    Point centre = outline.centre();
    return ChunkPos.containing((int) centre.x(), (int) centre.z())
        .around((int) outline.shape().reach() / 16 + 3)
        .stream()
        .filter(
            c -> outline.shape().contains(c.x() * 16 + 8 - centre.x(), c.z() * 16 + 8 - centre.z()))
        .toList();
  }

  /** One of eight rings in one of four quadrants. */
  private static int sector(ChunkPos chunk, Point centre, int radius) {
    int ring = Math.min(7, (int) (distance(chunk, centre) / radius * 8));
    return ring * 4 + (chunk.x() * 16 > centre.x() ? 2 : 0) + (chunk.z() * 16 > centre.z() ? 1 : 0);
  }

  private static double distance(ChunkPos chunk, Point centre) {
    return centre.distanceTo(chunk.x() * 16 + 8, chunk.z() * 16 + 8);
  }

  private static Pool circle(int radius) {
    return new Pool(Land.of(new Outline(new Circle(radius), Point.ORIGIN)), Spread.FLAT);
  }

  private static long allocatedBy(Runnable work) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    work.run();
    return threads.getCurrentThreadAllocatedBytes() - before;
  }
}
