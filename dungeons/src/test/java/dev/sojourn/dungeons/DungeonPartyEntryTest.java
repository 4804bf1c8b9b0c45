package dev.sojourn.dungeons;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.common.sim.SimPlayer;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DungeonPartyEntryTest {
  private static final String PRIVATE = "admission: party, ";

  @Test
  void aPartyGoesInTogetherOnceAllAreReadyWhereverTheyAre() {
    DungeonTestServer sim =
        new DungeonTestServer(TestDungeons.corridor(PRIVATE + "requirements: {cost: 7}"));
    List<SimPlayer> party = sim.party("Ann", "Bob", "Cy");
    party.forEach(player -> sim.setCoins(player, 10));
    sim.tryToEnter(party.get(0));
    assertThat(party.get(1).audience().keys())
        .containsExactly("dungeon.ready.ask", "dungeon.terms.cost");
    sim.run(party.get(1), "dungeon ready");
    sim.advance(60);
    assertThat(sim.storedRuns()).isEmpty();

    sim.tryToEnter(party.get(2));
    sim.advance(20);

    assertThat(sim.storedRuns()).singleElement().matches(run -> run.members().size() == 3);
    assertThat(party).allMatch(player -> sim.coins(player) == 3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"declines", "quits", "is silent", "cannot pay"})
  void aPartyGoesWithoutOneWho(String answer) {
    DungeonTestServer sim =
        new DungeonTestServer(
            TestDungeons.corridor(PRIVATE + "ready_check: 5s, requirements: {cost: 1}"));
    List<SimPlayer> party = sim.party("Ann", "Bob");
    SimPlayer ann = party.get(0);
    SimPlayer bob = party.get(1);
    sim.setCoins(ann, 1);
    sim.tryToEnter(ann);
    switch (answer) {
      case "declines" -> sim.run(bob, "dungeon decline");
      case "quits" -> bob.quit();
      case "cannot pay" -> sim.run(bob, "dungeon ready");
      default -> sim.advance(80);
    }
    sim.advance(20);

    assertThat(sim.runOf(ann).members()).containsOnlyKeys(ann.id());
    assertThat(ann.audience().keys()).containsOnlyOnce("dungeon.ready.behind");
    assertThat(sim.server.activities.of(bob.id())).isEmpty();
  }

  @Test
  void aLatecomerJoinsTheirPartysRunWithNoSecondCheckUntilItIsFull() {
    DungeonTestServer sim =
        new DungeonTestServer(
            TestDungeons.corridor(PRIVATE + "ready_check: 1s, requirements: {max_players: 2}"));
    List<SimPlayer> party = sim.party("Ann", "Bob", "Cy");
    sim.enter(party.get(0));
    sim.tryToEnter(party.get(1));
    sim.tryToEnter(party.get(2));

    assertThat(sim.storedRuns()).singleElement().matches(run -> run.members().size() == 2);
    assertThat(party.getLast().audience().keys())
        .containsOnlyOnce("dungeon.ready.ask")
        .endsWith("dungeon.refused.full");
  }

  @Test
  void aReadyCheckEndsWhenItsOnlyAskerLeaves() {
    DungeonTestServer sim = new DungeonTestServer(TestDungeons.FULL_RUN);
    List<SimPlayer> party = sim.party("Ann", "Bob");
    sim.run(sim.tryToEnter(party.get(0)), "dungeon leave");
    sim.run(party.get(1), "dungeon ready");

    assertThat(party.get(1).audience().keys())
        .endsWith("dungeon.ready.called-off", "dungeon.ready.none");
    sim.assertNothingIsLeft();
  }

  @Test
  void aPartyThatEndsUpTooSmallIsRefused() {
    DungeonTestServer sim =
        new DungeonTestServer(TestDungeons.corridor(PRIVATE + "requirements: {min_players: 2}"));
    List<SimPlayer> party = sim.party("Ann", "Bob");
    sim.tryToEnter(party.get(0));
    sim.run(party.get(1), "dungeon decline");
    sim.advance(1);
    assertThat(party.get(0).audience().keys()).endsWith("dungeon.refused.too-few");

    party.forEach(sim::tryToEnter);
    assertThat(sim.storedRuns()).singleElement().matches(run -> run.members().size() == 2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"admission: shared", "admission: party, team_policy: open"})
  void strangersWaitForOneAnotherForAWhile(String admission) {
    DungeonTestServer sim =
        new DungeonTestServer(
            TestDungeons.corridor(admission + ", ready_check: 5s, requirements: {min_players: 2}"));
    SimPlayer ann = sim.tryToEnter(sim.join("Ann"));
    sim.advance(100);
    assertThat(ann.audience().keys())
        .containsExactly("dungeon.queue.gathering", "dungeon.refused.too-few");

    sim.tryToEnter(ann);
    sim.tryToEnter(sim.join("Bob"));
    assertThat(sim.storedRuns()).singleElement().matches(run -> run.members().size() == 2);
  }

  @Test
  void anOpenRunTakesStrangersWhileItHasRoomButSplitsNoParty() {
    DungeonTestServer sim =
        new DungeonTestServer(
            TestDungeons.corridor(PRIVATE + "team_policy: open, requirements: {max_players: 2}"));
    SimPlayer ann = sim.enter("Ann");
    List<SimPlayer> party = sim.party("Bob", "Cy");
    party.forEach(sim::tryToEnter);
    SimPlayer di = sim.enter("Di");

    assertThat(sim.runOf(ann).members()).containsOnlyKeys(ann.id(), di.id());
    assertThat(sim.runOf(party.get(0)).members())
        .containsOnlyKeys(party.get(0).id(), party.get(1).id());
  }

  @ParameterizedTest
  @ValueSource(strings = {"admission: shared", "admission: party, team_policy: solo"})
  void thereIsNoReadyCheckWhereRunsAreNotAPartys(String admission) {
    DungeonTestServer sim = new DungeonTestServer(TestDungeons.corridor(admission));
    List<SimPlayer> party = sim.party("Ann", "Bob");

    assertThat(sim.isInside(sim.tryToEnter(party.get(0)))).isTrue();
    assertThat(party.get(1).audience().keys()).isEmpty();
  }

  @Test
  void theQueueIsServedInOrderHoweverLongItTakes() {
    DungeonTestServer sim = new DungeonTestServer(TestDungeons.corridor(PRIVATE + "max_runs: 1"));
    List<SimPlayer> all =
        Stream.of("Ann", "Bob", "Cy", "Di").map(sim::join).map(sim::tryToEnter).toList();
    sim.advance(700);
    sim.run(all.get(1), "dungeon leave");
    sim.run(all.get(0), "dungeon leave");
    sim.advance(30);

    assertThat(all).filteredOn(sim::isInside).containsExactly(all.get(2));
    assertThat(all.get(3).audience().chat())
        .extracting(news -> news.arguments().get("place"))
        .map(String::valueOf)
        .containsExactly("3", "2", "1");
  }

  @Test
  void runsThatAreStillBeingBuiltCountTowardsTheCap() {
    DungeonTestServer sim = new DungeonTestServer(TestDungeons.corridor(PRIVATE + "max_runs: 2"));
    List<SimPlayer> all = Stream.of("Ann", "Bob", "Cy").map(sim::join).toList();
    sim.advance(1);
    all.forEach(player -> player.walkTo(DungeonTestServer.overworld(DungeonTestServer.GATEWAY)));
    sim.advance(80);

    assertThat(sim.storedRuns()).hasSize(2);
  }

  @Test
  void aQueueForADungeonThatIsRemovedIsSentAway() {
    DungeonTestServer sim = new DungeonTestServer(TestDungeons.corridor(PRIVATE + "max_runs: 1"));
    sim.enter("Ann");
    SimPlayer bob = sim.tryToEnter(sim.join("Bob"));
    sim.reload(TestDungeons.corridor("id: other"));

    assertThat(bob.audience().keys())
        .containsExactly("dungeon.queue.place", "dungeon.refused.unknown");
    assertThat(sim.server.activities.of(bob.id())).isEmpty();
  }
}
