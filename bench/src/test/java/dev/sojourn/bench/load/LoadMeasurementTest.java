package dev.sojourn.bench.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.bench.load.LoadCounters.Count;
import dev.sojourn.bench.load.LoadTarget.ActivityCount;
import dev.sojourn.bench.measure.SortedMeasurements;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Tests the pass and fail checks on a ten-second measurement of 150 clients. */
class LoadMeasurementTest {
  private static final ActivityCount FULL = new ActivityCount(20, 10);

  @Test
  void oneTickInAHundredMayBeSlowAndNoMore() {
    assertThat(measurement(2, busy(), FULL, List.of()).tickTimeCheck().isMet()).isTrue();
    assertThat(measurement(3, busy(), FULL, List.of()).tickTimeCheck().isMet()).isFalse();
    assertThat(misses(3, busy(), FULL, List.of())).isEmpty();
  }

  @Test
  void oneDroppedClientIsAMiss() {
    assertThat(misses(0, busy(), FULL, List.of("Load7: Timeout")))
        .containsExactly("Clients dropped: 1.0");
  }

  @Test
  void quickTicksDoNotPassWhenTheLoadWasNotThere() {
    assertThat(misses(0, new LoadCounters(), new ActivityCount(19, 9), List.of()))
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
    String tick = "net.minestom.server.thread.TickThread::tick";
    String ours = "dev.sojourn.platform.EventBus::publish";

    TickSampleCounts samples =
        TickSampleCounts.NONE
            .plus(List.of("java.util.HashMap::get", ours, tick))
            .plus(List.of("net.minestom.server.entity.Entity::teleport", ours, tick))
            .plus(List.of("java.util.HashMap::get", tick))
            .plus(List.of("net.minestom.server.thread.TickSchedulerThread::waitUntilNextTick"));

    assertThat(samples).isEqualTo(new TickSampleCounts(3, 1, 2));
  }

  private static LoadCounters busy() {
    LoadCounters counters = new LoadCounters();
    counters.add(Count.MOVES, 150 * 200);
    counters.add(Count.TELEPORTS, 50);
    Collections.nCopies(50, 300.0).forEach(counters::recordViewLoaded);
    for (int fighter = 0; fighter < 120; fighter++) {
      counters.hit("Load" + fighter);
    }
    return counters;
  }

  private static List<String> misses(
      int slow, LoadCounters counters, ActivityCount least, List<String> dropped) {
    return LoadReportWriter.misses(measurement(slow, counters, least, dropped));
  }

  private static LoadMeasurement measurement(
      int slow, LoadCounters counters, ActivityCount least, List<String> dropped) {
    List<Double> ticks = new ArrayList<>(Collections.nCopies(slow, 51.0));
    ticks.addAll(Collections.nCopies(200 - slow, 5.0));
    TickRecording recording =
        new TickRecording(new SortedMeasurements(ticks), TickSampleCounts.NONE);
    return new LoadMeasurement(
        new LoadMix(150), 10, recording, counters, least, dropped, List.of(), 1, 0);
  }
}
