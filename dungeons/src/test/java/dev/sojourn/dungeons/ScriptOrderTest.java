package dev.sojourn.dungeons;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sojourn.common.sim.SimPlayer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The {@code after} field of scripts. */
class ScriptOrderTest {
  private static final String GUARDED =
      TestDungeons.corridor("reward: {coins: 9}")
          .replace("id: finish,", "id: finish, after: [won],");

  @Test
  void oneWhoGetsPastTheGateWinsNothingUntilTheFightIsWon() {
    DungeonTestServer first = new DungeonTestServer(GUARDED);
    SimPlayer early = first.enter("Ann");
    first.walkToMarker(early, "end");
    first.walkToMarker(early, "middle");
    first.walkToMarker(early, "end");
    first.advance(150);
    assertThat(first.runOf(early).inProgress()).isTrue();

    first.killAllMobs(early);
    first.advance(120);

    assertThat(first.coins(early)).isEqualTo(5 + 9);
  }

  @Test
  void aScriptMayWaitForAnEarlierOneOfTheSameTrigger() {
    DungeonTestServer sim =
        new DungeonTestServer(
            TestDungeons.corridor(
                "",
                "{id: one, trigger: player_entered, actions: [{type: reward, coins: 1}]}",
                "{id: two, trigger: player_entered, after: [one], actions: [{type: reward, coins: 2}]}",
                "{id: never, trigger: player_entered, after: [won], actions: [{type: reward, coins: 4}]}"));

    SimPlayer ann = sim.enter("Ann");
    sim.advance(5);

    assertThat(sim.coins(ann)).isEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource({
    "tick, wno, won",
    "tick, late, itself",
    "session_started, won, cannot wait for another"
  })
  void aWaitThatCouldNeverEndIsRefused(String trigger, String after, String complaint) {
    String script =
        "{id: late, trigger: %s, after: [%s], actions: [{type: complete}]}"
            .formatted(trigger, after);

    assertThatThrownBy(() -> TestDungeons.content(TestDungeons.corridor("", script)))
        .hasMessageContaining(complaint);
  }
}
