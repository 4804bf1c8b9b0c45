package dev.sojourn.core.rtp.queue;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.core.rtp.spot.Spot;
import dev.sojourn.formats.block.BlockPos;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HotQueueTest {
  private static final int ASKERS = 4;
  private static final int EACH = 1250;

  @Test
  void underContentionEachSpotGoesToExactlyOneAsker() throws Exception {
    Queue<Reservation> spent = new ConcurrentLinkedQueue<>();
    Queue<Reservation> received = new ConcurrentLinkedQueue<>();
    HotQueue hot = new HotQueue(ASKERS * EACH, spent::add);
    Spot spot = new Spot("overworld", BlockPos.ORIGIN, "minecraft:plains");
    List<Reservation> all =
        IntStream.range(0, ASKERS * EACH)
            .mapToObj(i -> new Reservation(new ColdQueue.Entry("e" + i, spot), () -> {}))
            .toList();
    Waiter waiter =
        new Waiter() {
          @Override
          public void serve(Reservation reservation) {
            received.add(reservation);
          }

          @Override
          public void turnAway(Shortage why) {
            throw new AssertionError(why);
          }
        };
    Runnable asking =
        () -> {
          for (int asked = 0; asked < EACH; asked++) {
            if (hot.ask(waiter, false) instanceof Offer.Ready(Reservation reservation)) {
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
