package dev.sojourn.platform.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.ResourceHandle;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class PluginSchedulerTest {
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

  private final PluginScheduler single =
      new PluginScheduler(() -> true, Optional.empty(), () -> now);
  private final PluginScheduler regionised =
      new PluginScheduler(() -> true, Optional.of(new Regions()), () -> now);

  @Test
  void aTickRunsWhatWasWaitingInOrderPastAFault() {
    single.global().execute(() -> single.global().execute(note("next tick")));
    single.global().execute(() -> List.of().getFirst());
    single.at("world", new ChunkPos(0, 0)).execute(note("place"));
    single.forPlayer(ada, note("player"), note("gone"));

    single.runTick();

    assertThat(log).containsExactly("place", "player");
  }

  @Test
  void aTimerThatAnotherClosesDoesNotRunAgainInThatTick() {
    ResourceHandle[] second = new ResourceHandle[1];
    single.every(4, () -> second[0].close());
    second[0] = single.every(2, note("ran"));

    for (int tick = 0; tick < 8; tick++) {
      single.runTick();
    }

    assertThat(log).containsExactly("ran");
  }

  @Test
  void onlyATickThatOverranHasALength() {
    now += Duration.ofMillis(51).toNanos();
    single.runTick();
    assertThat(single.lastTick()).isZero();

    now += Duration.ofMillis(80).toNanos();
    single.runTick();
    assertThat(single.lastTick()).hasMillis(80);
  }

  @Test
  void aPlayersTaskEndsOnceWhateverTheHostDoesWithIt() {
    regionised.forPlayer(ada, note("ran"), note("never"));
    onRegions.forEach(Runnable::run);
    regionised.forPlayer(ada, note("never"), note("left"));
    online = false;

    onRegions.forEach(Runnable::run);
    ifDropped.forEach(Runnable::run);
    regionised.runTick();

    assertThat(log).containsExactly("ran", "left");
  }

  @Test
  void workForAWorldThatIsGoneIsStillRun() {
    regionised.at("gone", new ChunkPos(0, 0)).execute(note("ran"));
    regionised.runTick();

    assertThat(log).containsExactly("ran");
  }

  @Test
  @Timeout(60)
  void whatIsUnderWayWhenTheHostStopsIsFinishedWithoutIt() {
    CompletableFuture<Void> slowEconomy = new CompletableFuture<>();
    regionised.forPlayer(ada, note("never"), note("given up"));
    Runnable refund = () -> regionised.offThread().execute(note("refunded"));
    regionised
        .offThread()
        .execute(() -> {
          slowEconomy.join();
          regionised.forPlayer(ada, note("never"), refund);
        });

    regionised.shutDown();
    assertThat(regionised.drain()).isFalse();
    slowEconomy.complete(null);
    while (!regionised.drain()) {
      Thread.onSpinWait();
    }

    assertThat(log).containsExactly("given up", "refunded");
    assertThat(onRegions).hasSize(1);
  }

  private Runnable note(String line) {
    return () -> log.add(line);
  }

  private final class Regions implements HostRegionScheduler {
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
    public boolean isOnChunkThread(String world, ChunkPos chunk) {
      return false;
    }
  }
}
