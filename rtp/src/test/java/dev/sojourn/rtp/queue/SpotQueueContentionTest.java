package dev.sojourn.rtp.queue;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.rtp.selection.TiledChunkSet;
import dev.sojourn.rtp.selection.WeightedChunkPool;
import dev.sojourn.rtp.shape.MapPoint;
import dev.sojourn.rtp.shape.PlacedDistribution;
import dev.sojourn.rtp.shape.PlacedShape;
import dev.sojourn.rtp.shape.RectangleShape;
import dev.sojourn.rtp.spot.LandingSpot;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Real threads act as the players' threads, and the test's own thread as the global thread. */
class SpotQueueContentionTest {
  private static final int THREADS = 4;
  private static final int SPOTS = 5000;

  private final WeightedChunkPool pool =
      new WeightedChunkPool(
          TiledChunkSet.of(new PlacedShape(RectangleShape.square(160), MapPoint.ORIGIN)),
          PlacedDistribution.FLAT);
  private final Random random = new Random(1);
  private final Queue<SpotReservation> spent = new ConcurrentLinkedQueue<>();
  private final Queue<SpotReservation> received = new ConcurrentLinkedQueue<>();

  private final SpotWaiter waiter =
      new SpotWaiter() {
        @Override
        public void serve(SpotReservation reservation) {
          received.add(reservation);
        }

        @Override
        public void refuse(SpotShortage why) {
          throw new AssertionError(why);
        }
      };

  @Test
  void repeatsNoEntryIsHandedOutTwiceAsAskersComeAndGoAndTheEdgeGetsOnlyItsShare()
      throws Exception {
    HotSpotQueue hot = new HotSpotQueue(SPOTS, spent::add);

    race(
        () -> {
          switch (hot.request(waiter, false)) {
            case SpotRequestResult.Ready(SpotReservation reservation) -> received.add(reservation);
            case SpotRequestResult.Queued(ResourceHandle place) -> place.close();
            case SpotRequestResult.Refused refused -> throw new AssertionError(refused);
          }
        },
        hot::add);
    while (hot.request(waiter, false) instanceof SpotRequestResult.Ready(SpotReservation left)) {
      received.add(left);
    }

    assertThat(received).hasSize(SPOTS).hasSameSizeAs(spent).hasSameSizeAs(Set.copyOf(received));
    // 76 of the 400 chunks are on the edge: 950 picks, with a deviation of 28.
    assertThat(received.stream().filter(taken -> isOnTheEdge(taken.spot().chunk())).count())
        .isBetween(850L, 1050L);
  }

  @Test
  void eachSpotOfAReserveIsUsedOrReclaimedOnceThoughReservesCloseAsTheyFill() throws Exception {
    SpotReserveRegistry reserves = new SpotReserveRegistry(spent::add);
    List<SpotReservation> unused = new ArrayList<>();
    SpotReserve login = reserves.open(1);

    race(
        () -> {
          try (SpotReserve own = reserves.open(2)) {
            login.take().ifPresent(received::add);
            own.take().ifPresent(received::add);
          }
        },
        next -> {
          if (!reserves.add(next)) {
            unused.add(next);
          }
          unused.addAll(reserves.reclaim());
        });
    login.take().ifPresent(received::add);
    login.close();
    unused.addAll(reserves.reclaim());

    assertThat(received).isNotEmpty().hasSameSizeAs(spent);
    assertThat(received.size() + unused.size()).isEqualTo(SPOTS);
    assertThat(Stream.concat(received.stream(), unused.stream()).distinct()).hasSize(SPOTS);
    assertThat(reserves.held() + reserves.wanted()).isZero();
  }

  /** Supplies the spots on this thread, while each of the others takes as many steps. */
  private void race(Runnable step, Consumer<SpotReservation> supply) throws Exception {
    CyclicBarrier start = new CyclicBarrier(THREADS + 1);
    Callable<Boolean> stepping =
        () -> {
          start.await();
          IntStream.range(0, SPOTS).forEach(unused -> step.run());
          return true;
        };
    try (ExecutorService threads = Executors.newFixedThreadPool(THREADS)) {
      List<Future<Boolean>> others =
          IntStream.range(0, THREADS).mapToObj(unused -> threads.submit(stepping)).toList();
      start.await();
      IntStream.range(0, SPOTS).mapToObj(this::pick).forEach(supply);
      for (Future<Boolean> other : others) {
        other.get();
      }
    }
  }

  private SpotReservation pick(int index) {
    ChunkPos chunk = ChunkPos.ofKey(pool.pick(random));
    LandingSpot spot =
        new LandingSpot(
            "overworld",
            new BlockPos(chunk.minBlockX(), 64, chunk.minBlockZ()),
            "minecraft:plains");
    return new SpotReservation(new ColdSpotQueue.Entry("e" + index, spot), () -> {});
  }

  private static boolean isOnTheEdge(ChunkPos chunk) {
    return chunk.x() == -10 || chunk.x() == 9 || chunk.z() == -10 || chunk.z() == 9;
  }
}
