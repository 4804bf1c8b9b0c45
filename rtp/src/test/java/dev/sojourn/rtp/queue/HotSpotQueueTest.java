package dev.sojourn.rtp.queue;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.rtp.spot.LandingSpot;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HotSpotQueueTest {
  private static final int ASKERS = 4;
  private static final int EACH = 1250;

  @Test
  void underContentionEachSpotGoesToExactlyOneAsker() throws Exception {
    Queue<SpotReservation> spent = new ConcurrentLinkedQueue<>();
    Queue<SpotReservation> received = new ConcurrentLinkedQueue<>();
    HotSpotQueue hot = new HotSpotQueue(ASKERS * EACH, spent::add);
    LandingSpot spot = new LandingSpot("overworld", BlockPos.ORIGIN, "minecraft:plains");
    List<SpotReservation> all =
        IntStream.range(0, ASKERS * EACH)
            .mapToObj(i -> new SpotReservation(new ColdSpotQueue.Entry("e" + i, spot), () -> {}))
            .toList();
    SpotWaiter waiter =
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
    Runnable asking =
        () -> {
          for (int asked = 0; asked < EACH; asked++) {
            if (hot.request(waiter, false)
                instanceof SpotRequestResult.Ready(SpotReservation reservation)) {
              received.add(reservation);
            }
          }
        };

    try (ExecutorService threads = Executors.newFixedThreadPool(ASKERS)) {
      List<? extends Future<?>> askers =
          IntStream.range(0, ASKERS).mapToObj(unused -> threads.submit(asking)).toList();
      all.forEach(hot::add);
      for (Future<?> asker : askers) {
        asker.get();
      }
    }

    assertThat(received).hasSameSizeAs(all).hasSameSizeAs(spent);
    assertThat(Set.copyOf(received)).hasSameSizeAs(all);
    assertThat(hot.size() + hot.waiting()).isZero();
  }
}
