package dev.sojourn.core.dungeon;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.testkit.sim.SimPlayer;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PartyTest {
  private static final String PRIVATE = "admission: party, ";

  @Test
  void aPartyGoesInTogetherOnceAllAreReadyWhereverTheyAre() {
    Delve delve = new Delve(Crypt.with(PRIVATE + "requirements: {cost: 7}"));
    List<SimPlayer> party = delve.party("Ann", "Bob", "Cy");
    party.forEach(player -> delve.setCoins(player, 10));
    delve.knock(party.get(0));
    assertThat(party.get(1).audience().keys())
        .containsExactly("dungeon.ready.ask", "dungeon.terms.cost");
    delve.run(party.get(1), "dungeon ready");
    delve.pass(60);
    assertThat(delve.sessions()).isEmpty();

    delve.knock(party.get(2));
    delve.pass(20);

    assertThat(delve.sessions()).singleElement().matches(run -> run.members().size() == 3);
    assertThat(party).allMatch(player -> delve.coins(player) == 3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"declines", "quits", "is silent", "cannot pay"})
  void aPartyGoesWithoutOneWho(String answer) {
    Delve delve = new Delve(Crypt.with(PRIVATE + "ready_check: 5s, requirements: {cost: 1}"));
    List<SimPlayer> party = delve.party("Ann", "Bob");
    SimPlayer ann = party.get(0);
    SimPlayer bob = party.get(1);
    delve.setCoins(ann, 1);
    delve.knock(ann);
    switch (answer) {
      case "declines" -> delve.run(bob, "dungeon decline");
      case "quits" -> bob.quit();
      case "cannot pay" -> delve.run(bob, "dungeon ready");
      default -> delve.pass(80);
    }
    delve.pass(20);

    assertThat(delve.sessionOf(ann).members()).containsOnlyKeys(ann.id());
    assertThat(ann.audience().keys()).containsOnlyOnce("dungeon.ready.behind");
    assertThat(delve.server.activities.of(bob.id())).isEmpty();
  }

  @Test
  void aLatecomerJoinsTheirPartysRunWithNoSecondCheckUntilItIsFull() {
    Delve delve =
        new Delve(Crypt.with(PRIVATE + "ready_check: 1s, requirements: {max_players: 2}"));
    List<SimPlayer> party = delve.party("Ann", "Bob", "Cy");
    delve.enter(party.get(0));
    delve.knock(party.get(1));
    delve.knock(party.get(2));

    assertThat(delve.sessions()).singleElement().matches(run -> run.members().size() == 2);
    assertThat(party.getLast().audience().keys())
        .containsOnlyOnce("dungeon.ready.ask")
        .endsWith("dungeon.refused.full");
  }

  @Test
  void aReadyCheckEndsWhenItsOnlyAskerLeaves() {
    Delve delve = new Delve(Crypt.JOURNEY);
    List<SimPlayer> party = delve.party("Ann", "Bob");
    delve.run(delve.knock(party.get(0)), "dungeon leave");
    delve.run(party.get(1), "dungeon ready");

    assertThat(party.get(1).audience().keys())
        .endsWith("dungeon.ready.called-off", "dungeon.ready.none");
    delve.assertNothingIsLeft();
  }

  @Test
  void aPartyThatEndsUpTooSmallIsRefused() {
    Delve delve = new Delve(Crypt.with(PRIVATE + "requirements: {min_players: 2}"));
    List<SimPlayer> party = delve.party("Ann", "Bob");
    delve.knock(party.get(0));
    delve.run(party.get(1), "dungeon decline");
    delve.pass(1);
    assertThat(party.get(0).audience().keys()).endsWith("dungeon.refused.too-few");

    party.forEach(delve::knock);
    assertThat(delve.sessions()).singleElement().matches(run -> run.members().size() == 2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"admission: shared", "admission: party, team_policy: open"})
  void strangersWaitForOneAnotherForAWhile(String admission) {
    Delve delve =
        new Delve(Crypt.with(admission + ", ready_check: 5s, requirements: {min_players: 2}"));
    SimPlayer ann = delve.knock(delve.join("Ann"));
    delve.pass(100);
    assertThat(ann.audience().keys())
        .containsExactly("dungeon.queue.gathering", "dungeon.refused.too-few");

    delve.knock(ann);
    delve.knock(delve.join("Bob"));
    assertThat(delve.sessions()).singleElement().matches(run -> run.members().size() == 2);
  }

  @Test
  void anOpenRunTakesStrangersWhileItHasRoomButSplitsNoParty() {
    Delve delve =
        new Delve(Crypt.with(PRIVATE + "team_policy: open, requirements: {max_players: 2}"));
    SimPlayer ann = delve.enter("Ann");
    List<SimPlayer> party = delve.party("Bob", "Cy");
    party.forEach(delve::knock);
    SimPlayer di = delve.enter("Di");

    assertThat(delve.sessionOf(ann).members()).containsOnlyKeys(ann.id(), di.id());
    assertThat(delve.sessionOf(party.get(0)).members())
        .containsOnlyKeys(party.get(0).id(), party.get(1).id());
  }

  @ParameterizedTest
  @ValueSource(strings = {"admission: shared", "admission: party, team_policy: solo"})
  void thereIsNoReadyCheckWhereRunsAreNotAPartys(String admission) {
    Delve delve = new Delve(Crypt.with(admission));
    List<SimPlayer> party = delve.party("Ann", "Bob");

    assertThat(delve.isInside(delve.knock(party.get(0)))).isTrue();
    assertThat(party.get(1).audience().keys()).isEmpty();
  }

  @Test
  void theQueueIsServedInOrderHoweverLongItTakes() {
    Delve delve = new Delve(Crypt.with(PRIVATE + "max_runs: 1"));
    List<SimPlayer> all =
        Stream.of("Ann", "Bob", "Cy", "Di").map(delve::join).map(delve::knock).toList();
    delve.pass(700);
    delve.run(all.get(1), "dungeon leave");
    delve.run(all.get(0), "dungeon leave");
    delve.pass(30);

    assertThat(all).filteredOn(delve::isInside).containsExactly(all.get(2));
    assertThat(all.get(3).audience().chat())
        .extracting(news -> news.arguments().get("place"))
        .map(String::valueOf)
        .containsExactly("3", "2", "1");
  }

  @Test
  void runsThatAreStillBeingBuiltCountTowardsTheCap() {
    Delve delve = new Delve(Crypt.with(PRIVATE + "max_runs: 2"));
    List<SimPlayer> all = Stream.of("Ann", "Bob", "Cy").map(delve::join).toList();
    delve.pass(1);
    all.forEach(player -> player.walkTo(Delve.overworld(Delve.GATEWAY)));
    delve.pass(80);

    assertThat(delve.sessions()).hasSize(2);
  }

  @Test
  void aQueueForADungeonThatIsRemovedIsSentAway() {
    Delve delve = new Delve(Crypt.with(PRIVATE + "max_runs: 1"));
    delve.enter("Ann");
    SimPlayer bob = delve.knock(delve.join("Bob"));
    delve.reload(Crypt.with("id: other"));

    assertThat(bob.audience().keys())
        .containsExactly("dungeon.queue.place", "dungeon.refused.unknown");
    assertThat(delve.server.activities.of(bob.id())).isEmpty();
  }
}
