package dev.sojourn.core.platform.guest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Player;
import dev.sojourn.formats.block.ChunkPos;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class GuestSchedulerTest {
  private final List<String> log = new CopyOnWriteArrayList<>();
  private final List<Runnable> onRegions = new ArrayList<>();
  private final List<Runnable> ifDropped = new ArrayList<>();
  private long now;
  private boolean online = true;

  /** Only {@code isOnline} is ever asked. */
  private final Player ada =
      (Player)
          Proxy.newProxyInstance(
              getClass().getClassLoader(),
              new Class<?>[] {Player.class},
              (proxy, method, arguments) -> online);

  private final GuestScheduler single = new GuestScheduler(() -> true, Optional.empty(), () -> now);
  private final GuestScheduler apart =
      new GuestScheduler(() -> true, Optional.of(new Regions()), () -> now);

  @Test
  void aTickRunsWhatWasWaitingInOrderPastAFault() {
    single.global().execute(() -> single.global().execute(note("next tick")));
    single.global().execute(() -> List.of().getFirst());
    single.at("world", new ChunkPos(0, 0)).execute(note("place"));
    single.forPlayer(ada, note("player"), note("gone"));

    single.pulse();

    assertThat(log).containsExactly("place", "player");
  }

  @Test
  void aTimerThatAnotherClosesDoesNotRunAgainInThatTick() {
    Handle[] second = new Handle[1];
    single.every(4, () -> second[0].close());
    second[0] = single.every(2, note("ran"));

    for (int tick = 0; tick < 8; tick++) {
      single.pulse();
    }

    assertThat(log).containsExactly("ran");
  }

  @Test
  void onlyATickThatOverranHasALength() {
    now += Duration.ofMillis(51).toNanos();
    single.pulse();
    assertThat(single.lastTick()).isZero();

    now += Duration.ofMillis(80).toNanos();
    single.pulse();
    assertThat(single.lastTick()).hasMillis(80);
  }

  @Test
  void aPlayersTaskEndsOnceWhateverTheHostDoesWithIt() {
    apart.forPlayer(ada, note("ran"), note("never"));
    onRegions.forEach(Runnable::run);
    apart.forPlayer(ada, note("never"), note("left"));
    online = false;

    onRegions.forEach(Runnable::run);
    ifDropped.forEach(Runnable::run);
    apart.pulse();

    assertThat(log).containsExactly("ran", "left");
  }

  @Test
  void workForAWorldThatIsGoneIsStillRun() {
    apart.at("gone", new ChunkPos(0, 0)).execute(note("ran"));
    apart.pulse();

    assertThat(log).containsExactly("ran");
  }

  @Test
  @Timeout(60)
  void whatIsUnderWayWhenTheHostStopsIsFinishedWithoutIt() {
    CompletableFuture<Void> slowEconomy = new CompletableFuture<>();
    apart.forPlayer(ada, note("never"), note("given up"));
    Runnable refund = () -> apart.offThread().execute(note("refunded"));
    apart
        .offThread()
        .execute(() -> {
          slowEconomy.join();
          apart.forPlayer(ada, note("never"), refund);
        });

    apart.dismiss();
    assertThat(apart.finish()).isFalse();
    slowEconomy.complete(null);
    while (!apart.finish()) {
      Thread.onSpinWait();
    }

    assertThat(log).containsExactly("given up", "refunded");
    assertThat(onRegions).hasSize(1);
  }

  private Runnable note(String line) {
    return () -> log.add(line);
  }

  private final class Regions implements HostRegions {
    @Override
    public boolean at(String world, ChunkPos chunk, Runnable task) {
      return world.equals("world") && onRegions.add(task);
    }

    @Override
    public void forPlayer(Player player, Runnable task, Runnable dropped) {
      onRegions.add(task);
      ifDropped.add(dropped);
    }

    @Override
    public boolean owns(String world, ChunkPos chunk) {
      return false;
    }
  }
}
