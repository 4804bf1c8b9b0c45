package dev.sojourn.core.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sojourn.testkit.sim.SimServer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameTimeTest {
  private static final Key CLOCK = new Key(Owner.SERVER, "game_time", "tick");

  @ParameterizedTest
  @ValueSource(strings = {"!51840000", "", "null", "{}"})
  void aClockThatCannotBeReadStopsTheStartAndStaysWhereItIs(String body) {
    SimServer server = new SimServer();
    server.database.apply(new Write.Put(CLOCK, Blob.of(body)));

    assertThatThrownBy(server::crash).hasMessageContaining("game_time record");
    assertThat(server.database.find(CLOCK)).contains(Blob.of(body));

    server.database.apply(new Write.Put(CLOCK, Blob.of("51840000")));
    assertThat(server.crash().time.now()).isGreaterThanOrEqualTo(51_840_000);
  }
}
