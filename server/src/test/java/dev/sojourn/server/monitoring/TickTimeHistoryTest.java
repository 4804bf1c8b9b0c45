package dev.sojourn.server.monitoring;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TickTimeHistoryTest {
  private final TickTimeHistory ticks = new TickTimeHistory();

  @Test
  void percentilesAreOfTheTicksSoFarAndThenOfTheLastMinute() {
    assertThat(ticks.summary()).isEqualTo(new TickTimeHistory.Summary(0, 0, 0, 0));

    IntStream.range(0, 100).forEach(n -> ticks.add(Duration.ofMillis(100 - n)));
    assertThat(ticks.summary()).isEqualTo(new TickTimeHistory.Summary(50, 95, 99, 100));

    IntStream.range(0, 1199).forEach(n -> ticks.add(Duration.ZERO));
    assertThat(ticks.summary()).isEqualTo(new TickTimeHistory.Summary(0, 0, 0, 1));
  }
}
