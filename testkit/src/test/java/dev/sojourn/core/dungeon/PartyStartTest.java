package dev.sojourn.core.dungeon;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.testkit.sim.SimPlayer;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PartyStartTest {
  private static final String GIFT =
      Crypt.with(
          "admission: party",
          """
          {id: gift, trigger: session_started, replay_mode: repeatable,
           actions: [{type: reward, coins: 3}]}\
          """);

  private Delve delve = new Delve(GIFT);

  @Test
  void theStartReachesAllWhoSetOutTogetherAndNoLatecomer() {
    List<SimPlayer> party = delve.party("Ann", "Bob", "Cy");
    delve.knock(party.get(0));
    delve.run(party.get(2), "dungeon decline");
    delve.run(party.get(1), "dungeon ready");
    delve.pass(40);
    delve.enter(party.get(2));
    delve.pass(20);

    assertThat(delve.sessions()).hasSize(1);
    assertThat(party).map(delve::coins).containsExactly(3L, 3L, 0L);
  }

  @Test
  void noTriggerFiresBeforeTheWholePartyIsIn() {
    for (int phase = 0; phase < 20; phase++) {
      delve =
          new Delve(
              Crypt.with(
                  "admission: party",
                  "{id: first, trigger: tick, actions: [{type: reward, coins: 3}]}"));
      List<SimPlayer> party = delve.party("Ann", "Bob", "Cy");
      delve.knock(party.getFirst());
      delve.platform.tick(phase);
      party.stream().skip(1).forEach(next -> delve.type(next, "dungeon ready"));
      delve.pass(60);

      assertThat(party).map(delve::coins).containsOnly(3L);
    }
  }

  @Test
  void theStartDoesNotWaitForOneWhoCannotBeMoved() {
    List<SimPlayer> party = delve.party("Ann", "Bob");
    party.getLast().setStuck(true);
    delve.knock(party.getFirst());
    delve.run(party.getLast(), "dungeon ready");
    delve.pass(40);

    assertThat(party).map(delve::coins).containsExactly(3L, 0L);
  }

  @Test
  void aCrashWhileThePartyArrivesNeitherSkipsNorRepeatsTheStart() {
    Set<Integer> arrived = new HashSet<>();
    for (int ticks = 0; ticks < 20; ticks++) {
      delve = new Delve(GIFT);
      List<SimPlayer> party = delve.party("Ann", "Bob");
      delve.knock(party.getFirst());
      delve.type(party.getLast(), "dungeon ready");
      delve.platform.tick(ticks);
      delve = delve.crash();
      arrived.add(delve.sessions().stream().mapToInt(run -> run.members().size()).sum());
      List<SimPlayer> back = List.of(delve.join("Ann"), delve.join("Bob"));
      delve.pass(20);

      for (SimPlayer player : back) {
        assertThat(delve.coins(player)).isEqualTo(delve.isInside(player) ? 3 : 0);
      }
    }
    assertThat(arrived).containsOnly(0, 1, 2);
  }
}
