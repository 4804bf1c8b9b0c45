package dev.sojourn.core.dungeon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sojourn.testkit.sim.SimPlayer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The {@code after} field of scripts. */
class ScriptOrderTest {
  private static final String GUARDED =
      Crypt.with("reward: {coins: 9}").replace("id: finish,", "id: finish, after: [won],");

  @Test
  void oneWhoGetsPastTheGateWinsNothingUntilTheFightIsWon() {
    Delve first = new Delve(GUARDED);
    SimPlayer early = first.enter("Ann");
    first.visit(early, "end");
    first.visit(early, "middle");
    first.visit(early, "end");
    first.pass(150);
    assertThat(first.sessionOf(early).contested()).isTrue();

    first.slayAll(early);
    first.pass(120);

    assertThat(first.coins(early)).isEqualTo(5 + 9);
  }

  @Test
  void aScriptMayWaitForAnEarlierOneOfTheSameTrigger() {
    Delve delve =
        new Delve(
            Crypt.with(
                "",
                "{id: one, trigger: player_entered, actions: [{type: reward, coins: 1}]}",
                "{id: two, trigger: player_entered, after: [one], actions: [{type: reward, coins: 2}]}",
                "{id: never, trigger: player_entered, after: [won], actions: [{type: reward, coins: 4}]}"));

    SimPlayer ann = delve.enter("Ann");
    delve.pass(5);

    assertThat(delve.coins(ann)).isEqualTo(3);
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

    assertThatThrownBy(() -> Crypt.content(Crypt.with("", script))).hasMessageContaining(complaint);
  }
}
