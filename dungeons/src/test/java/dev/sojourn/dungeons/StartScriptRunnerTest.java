package dev.sojourn.dungeons;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.common.sim.SimPlayer;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class StartScriptRunnerTest {
  private static final String GIFT =
      TestDungeons.corridor(
          "admission: party",
          """
          {id: gift, trigger: session_started, replay_mode: repeatable,
           actions: [{type: reward, coins: 3}]}\
          """);

  private DungeonTestServer sim = new DungeonTestServer(GIFT);

  @Test
  void theStartReachesAllWhoSetOutTogetherAndNoLatecomer() {
    List<SimPlayer> party = sim.party("Ann", "Bob", "Cy");
    sim.tryToEnter(party.get(0));
    sim.run(party.get(2), "dungeon decline");
    sim.run(party.get(1), "dungeon ready");
    sim.advance(40);
    sim.enter(party.get(2));
    sim.advance(20);

    assertThat(sim.storedRuns()).hasSize(1);
    assertThat(party).map(sim::coins).containsExactly(3L, 3L, 0L);
  }

  @Test
  void noTriggerFiresBeforeTheWholePartyIsIn() {
    for (int phase = 0; phase < 20; phase++) {
      sim =
          new DungeonTestServer(
              TestDungeons.corridor(
                  "admission: party",
                  "{id: first, trigger: tick, actions: [{type: reward, coins: 3}]}"));
      List<SimPlayer> party = sim.party("Ann", "Bob", "Cy");
      sim.tryToEnter(party.getFirst());
      sim.platform.tick(phase);
      party.stream().skip(1).forEach(next -> sim.type(next, "dungeon ready"));
      sim.advance(60);

      assertThat(party).map(sim::coins).containsOnly(3L);
    }
  }

  @Test
  void theStartDoesNotWaitForOneWhoCannotBeMoved() {
    List<SimPlayer> party = sim.party("Ann", "Bob");
    party.getLast().setStuck(true);
    sim.tryToEnter(party.getFirst());
    sim.run(party.getLast(), "dungeon ready");
    sim.advance(40);

    assertThat(party).map(sim::coins).containsExactly(3L, 0L);
  }

  @Test
  void aCrashWhileThePartyArrivesNeitherSkipsNorRepeatsTheStart() {
    Set<Integer> arrived = new HashSet<>();
    for (int ticks = 0; ticks < 20; ticks++) {
      sim = new DungeonTestServer(GIFT);
      List<SimPlayer> party = sim.party("Ann", "Bob");
      sim.tryToEnter(party.getFirst());
      sim.type(party.getLast(), "dungeon ready");
      sim.platform.tick(ticks);
      sim = sim.crash();
      arrived.add(sim.storedRuns().stream().mapToInt(run -> run.members().size()).sum());
      List<SimPlayer> back = List.of(sim.join("Ann"), sim.join("Bob"));
      sim.advance(20);

      for (SimPlayer player : back) {
        assertThat(sim.coins(player)).isEqualTo(sim.isInside(player) ? 3 : 0);
      }
    }
    assertThat(arrived).containsOnly(0, 1, 2);
  }
}
