package dev.sojourn.common.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sojourn.common.sim.SimServer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameTickCounterTest {
  private static final RecordKey CLOCK = new RecordKey(RecordScope.SERVER, "game_time", "tick");

  @ParameterizedTest
  @ValueSource(strings = {"!51840000", "", "null", "{}"})
  void aClockThatCannotBeReadStopsTheStartAndStaysWhereItIs(String body) {
    SimServer server = new SimServer();
    server.database.apply(new RecordWrite.Put(CLOCK, RecordBytes.of(body)));

    assertThatThrownBy(server::crash).hasMessageContaining("game_time record");
    assertThat(server.database.find(CLOCK)).contains(RecordBytes.of(body));

    server.database.apply(new RecordWrite.Put(CLOCK, RecordBytes.of("51840000")));
    assertThat(server.crash().time.now()).isGreaterThanOrEqualTo(51_840_000);
  }
}
