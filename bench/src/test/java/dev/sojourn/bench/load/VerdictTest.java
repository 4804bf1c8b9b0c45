package dev.sojourn.bench.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.bench.load.Host.Census;
import dev.sojourn.bench.load.Tally.Count;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Tests the pass and fail checks on a ten-second measurement of 150 clients. */
class VerdictTest {
  private static final Census FULL = new Census(20, 10);

  @Test
  void oneTickInAHundredMayBeSlowAndNoMore() {
    assertThat(stretch(2, busy(), FULL, List.of()).smoothness().isMet()).isTrue();
    assertThat(stretch(3, busy(), FULL, List.of()).smoothness().isMet()).isFalse();
    assertThat(misses(3, busy(), FULL, List.of())).isEmpty();
  }

  @Test
  void oneDroppedClientIsAMiss() {
    assertThat(misses(0, busy(), FULL, List.of("Load7: Timeout")))
        .containsExactly("Clients dropped: 1.0");
  }

  @Test
  void quickTicksDoNotPassWhenTheLoadWasNotThere() {
    assertThat(misses(0, new Tally(), new Census(19, 9), List.of()))
        .containsExactly(
            "Dungeon runs, the fewest: 19.0",
            "Active sites, the fewest: 9.0",
            "Teleports a second: 0.0",
            "whose whole view came: 0.0",
            "Moves a second, for each client: 0.0",
            "Clients that hurt a mob: 0.0");
  }

  @Test
  void aSampleIsOursWhenWeAreInnermostButForLibraries() {
    String tick = "net.minestom.server.thread.TickThread.tick";
    String ours = "dev.sojourn.core.platform.Events.publish";

    Blame blame =
        Blame.NONE
            .plus(List.of("java.util.HashMap.get", ours, tick))
            .plus(List.of("net.minestom.server.entity.Entity.teleport", ours, tick))
            .plus(List.of("java.util.HashMap.get", tick))
            .plus(List.of("net.minestom.server.thread.TickSchedulerThread.waitUntilNextTick"));

    assertThat(blame).isEqualTo(new Blame(3, 1, 2));
  }

  private static Tally busy() {
    Tally tally = new Tally();
    tally.add(Count.MOVES, 150 * 200);
    tally.add(Count.TELEPORTS, 50);
    Collections.nCopies(50, 300.0).forEach(tally::viewCame);
    for (int fighter = 0; fighter < 120; fighter++) {
      tally.hit("Load" + fighter);
    }
    return tally;
  }

  private static List<String> misses(int slow, Tally tally, Census least, List<String> dropped) {
    return Report.misses(stretch(slow, tally, least, dropped));
  }

  private static Stretch stretch(int slow, Tally tally, Census least, List<String> dropped) {
    List<Double> ticks = new ArrayList<>(Collections.nCopies(slow, 51.0));
    ticks.addAll(Collections.nCopies(200 - slow, 5.0));
    Flight flight = new Flight(new Series(ticks), Blame.NONE);
    return new Stretch(new Mix(150), 10, flight, tally, least, dropped, List.of(), 1, 0);
  }
}
