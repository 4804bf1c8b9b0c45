package dev.sojourn.core.dungeon;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.core.dungeon.session.Plot;
import dev.sojourn.core.storage.Key;
import dev.sojourn.testkit.sim.SimPlayer;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LeakTest {
  private static final int RUNS = 1000;

  /**
   * The kinds of record that are meant to stay. Receipts are compacted later, which the reward
   * tests cover.
   */
  private static final Set<String> HISTORY =
      Set.of("reward", "coins", "dungeon_clear", "dungeon_times");

  private final Delve delve =
      new Delve(
          Crypt.with(
              "admission: party, abandon_after: 1s, lives: 1, kit: [{item: diamond}], reward: {coins: 1}"));

  @Test
  void aThousandRunsWithMixedEndingsReuseOneSlotAndLeaveOnlyHistory() {
    delve.join("Bystander"); // Keeps the spawn loaded, which makes this quick.
    delve.join("Ann").quit();
    delve.pass(300);
    int timers = delve.platform.scheduler().timers();
    Set<Key> records = passingRecords();
    Set<Long> seeds = new HashSet<>();
    List<WeakReference<Object>> remains = new ArrayList<>();

    for (int run = 0; run < RUNS; run++) {
      seeds.add(play(run % 6, remains));
      delve.events.clear();
    }
    delve.assertNothingIsLeft();
    System.gc();

    assertThat(seeds).hasSize(RUNS);
    assertThat(delve.platform.scheduler().timers()).isEqualTo(timers);
    assertThat(passingRecords()).isEqualTo(records);
    assertThat(remains).filteredOn(reference -> reference.get() != null).isEmpty();
    assertThat(delve.coins(delve.join("Ann"))).isEqualTo(Math.ceilDiv(RUNS, 6));
  }

  /**
   * Plays one run and returns its seed. Adds weak references to the objects that must be collected.
   */
  private long play(int ending, List<WeakReference<Object>> remains) {
    SimPlayer ann = delve.join("Ann").op();
    delve.run(ann, "dungeon enter crypt");
    delve.platform.tickUntil(() -> !delve.events.isEmpty());
    Plot plot = delve.events.getFirst().session().plot();
    assertThat(plot.slot().number()).isZero();
    delve.visit(ann, "middle");
    Stream.of(ann, plot, delve.mobs().getFirst())
        .map(WeakReference<Object>::new)
        .forEach(remains::add);
    switch (ending) {
      case 0 -> delve.run(ann, "dungeon complete");
      case 1 -> delve.run(ann, "dungeon fail");
      case 2 -> delve.run(ann, "dungeon leave");
      case 3 -> ann.walkTo(delve.platform.spawn());
      case 4 -> {
        ann.die();
        ann.respawn();
      }
      default -> {
        ann.quit();
        delve.pass(22);
        ann = delve.join("Ann");
      }
    }
    delve.pass(4);
    ann.quit();
    return plot.seed();
  }

  private Set<Key> passingRecords() {
    return delve.server.database.records(key -> !HISTORY.contains(key.kind())).keySet();
  }
}
