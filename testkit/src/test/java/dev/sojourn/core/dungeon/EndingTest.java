package dev.sojourn.core.dungeon;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.api.dungeon.DungeonEvent;
import dev.sojourn.core.dungeon.run.RunEvent;
import dev.sojourn.core.dungeon.session.Ending;
import dev.sojourn.core.dungeon.session.Session;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.PlayerEvent;
import dev.sojourn.testkit.sim.SimPlayer;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EndingTest {
  private static final String PORTAL =
      "{id: way, trigger: session_started, actions: [{type: spawn_return_portal, marker: nook}]}";

  @Test
  void timeRunsOutWithEveryoneOfflineAndTheyHearOfItOnReturn() {
    Delve delve =
        new Delve(Crypt.with("modes: [timed], time_limit_ticks: 200, reward: {coins: 9}"));
    delve.enter("Ann").quit();
    delve.pass(200);
    assertThat(delve.sessions()).singleElement().matches(run -> !run.active());
    assertThat(delve.underworld.scenery()).isZero();

    Delve next = delve.crash();
    SimPlayer ann = next.join("Ann");
    next.pass(5);

    next.assertBackAtTheGateway(ann);
    assertThat(ann.audience().keys()).containsExactly("dungeon.ending.timed-out");
    assertThat(next.coins(ann)).isZero();
    next.assertNothingIsLeft();
  }

  @Test
  void theTimeLimitCutsAnExtractionShortAndTheRunIsStillWon() {
    Delve delve = new Delve(Crypt.with("modes: [timed], time_limit_ticks: 80, reward: {coins: 9}"));
    SimPlayer ann = delve.enter("Ann");
    delve.visit(ann, "end");
    delve.pass(80);

    assertThat(ann.audience().keys()).contains("dungeon.ending.completed");
    assertThat(delve.coins(ann)).isEqualTo(9);
  }

  @Test
  void anExtractionRemovesTheMobsAndWaitsForAMember() {
    Delve delve = new Delve(Crypt.with("reward: {coins: 9}"));
    SimPlayer ann = delve.enter("Ann");
    delve.visit(ann, "middle");
    delve.visit(ann, "end");
    assertThat(delve.mobs()).isEmpty();
    ann.quit();
    delve.pass(500);
    assertThat(delve.sessions()).singleElement().matches(Session::active);

    SimPlayer back = delve.join("Ann");
    delve.pass(10);
    assertThat(delve.coins(back)).isEqualTo(9);
  }

  @ParameterizedTest
  @CsvSource({"false, 0", "true, 9"})
  void aMemberWhoIsOfflineIsPaidOnlyWithOfflineCredit(boolean credit, long coins) {
    Delve delve = new Delve(Crypt.with("reward: {coins: 9}, offline_credit: " + credit));
    SimPlayer ann = delve.enter("Ann");
    delve.enter("Bob").quit();
    delve.visit(ann, "end");
    delve.pass(110);
    assertThat(delve.coins(ann)).isEqualTo(9);
    assertThat(delve.sessions()).hasSize(1);

    SimPlayer bob = delve.join("Bob");
    delve.pass(5);
    delve.assertBackAtTheGateway(bob);
    assertThat(delve.coins(bob)).isEqualTo(coins);
    delve.assertNothingIsLeft();
  }

  @Test
  void aRunIsAbandonedOnlyAfterThatLongWithNobodyOnline() {
    Delve delve = new Delve(Crypt.with("abandon_after: 10s"));
    SimPlayer ann = delve.enter("Ann");
    delve.pass(390);
    ann.quit();
    delve.pass(190);
    assertThat(delve.sessionOf(ann).ending()).isEmpty();

    delve.pass(20);
    assertThat(delve.sessionOf(ann).ending()).contains(Ending.ABANDONED);
  }

  @Test
  void aRestartDoesNotShortenTheWaitForAnAbandonedRun() {
    Delve first = new Delve(Crypt.with("abandon_after: 10s"));
    SimPlayer ann = first.enter("Ann");
    first.pass(300);
    first.visit(ann, "middle");
    Delve second = first.restart();
    second.pass(180);
    assertThat(second.sessionOf(ann).ending()).isEmpty();

    second.pass(40);
    assertThat(second.sessionOf(ann).ending()).contains(Ending.ABANDONED);
  }

  @Test
  void aMemberWhoLayDeadAsTheRunEndedIsReturnedToTheGatewayToo() {
    Delve delve = new Delve(Crypt.with("modes: [must_complete], reward: {coins: 9}"));
    SimPlayer ann = delve.enter("Ann");
    SimPlayer bob = delve.enter("Bob").op();
    ann.die();
    delve.run(bob, "dungeon complete");
    delve.pass(10);
    ann.respawn();
    delve.pass(10);

    delve.assertBackAtTheGateway(ann);
    assertThat(delve.coins(ann)).isEqualTo(9);
    delve.assertNothingIsLeft();
  }

  @Test
  void anOrdinaryDeathTakesOnlyThatMemberOut() {
    Delve delve = new Delve(Crypt.with(""));
    SimPlayer ann = delve.enter("Ann");
    SimPlayer bob = delve.enter("Bob");
    ann.die();
    delve.pass(20);
    ann.respawn();
    delve.pass(5);

    assertThat(delve.where(ann)).isEqualTo(delve.platform.spawn());
    assertThat(ann.audience().keys()).endsWith("dungeon.exit.died");
    assertThat(delve.sessionOf(bob).members()).containsOnlyKeys(bob.id());
  }

  @Test
  void deathInARunThatMustBeCompletedLeadsBackToItsArrivalWithTheOfferKept() {
    Delve delve = new Delve(Crypt.JOURNEY.replace("timed", "timed, must_complete"));
    SimPlayer ann = delve.enter("Ann");
    Location arrival = delve.where(ann);
    delve.visit(ann, "middle");
    delve.pass(100);
    delve.slayAll(ann);
    delve.platform.menus().dismiss(ann);
    ann.die();
    delve.pass(20);
    ann.respawn();
    delve.pass(5);

    assertThat(delve.where(ann)).isEqualTo(arrival);
    assertThat(delve.menu(ann)).isPresent();
    assertThat(delve.underworld.tickets()).isZero();
  }

  @ParameterizedTest
  @CsvSource({"false, true", "true, false"})
  void aRespawnInTheWrongWorldIsCorrectedOrElseFailsTheRun(boolean stuck, boolean goesOn) {
    Delve delve = new Delve(Crypt.with("modes: [must_complete]"));
    SimPlayer ann = delve.enter("Ann");
    delve
        .platform
        .events()
        .after(PlayerEvent.Respawning.class, e -> e.redirect(delve.platform.spawn()));
    ann.setStuck(stuck);
    ann.die();
    ann.respawn();
    delve.pass(10);

    assertThat(delve.isInside(ann)).isEqualTo(goesOn);
    assertThat(delve.sessions()).hasSize(goesOn ? 1 : 0);
  }

  @Test
  void aFallFromARunThatMustBeCompletedIsAnExitAndNoDeath() {
    Delve delve = new Delve(Crypt.with("modes: [must_complete]"));
    SimPlayer ann = delve.enter("Ann");
    ann.walkTo(delve.where(ann).plus(0, -20, 0));
    delve.platform.tick();
    ann.hurt(100);
    delve.pass(5);

    delve.assertBackAtTheGateway(ann);
    assertThat(ann.body().health()).isEqualTo(20);
    assertThat(ann.audience().keys()).endsWith("dungeon.exit.fell");
  }

  @ParameterizedTest
  @CsvSource({"common, dungeon.exit.forfeited", "must_complete, dungeon.portal.sealed"})
  void aReturnPortalLeadsOutUnlessTheRunMustBeCompleted(String mode, String message) {
    Delve delve = new Delve(Crypt.with("modes: [" + mode + "]", PORTAL));
    SimPlayer ann = delve.enter("Ann");
    delve.stepInto(ann, delve.place(ann, "nook"));
    delve.pass(50);

    assertThat(ann.audience().keys()).endsWith(message);
    assertThat(delve.isInside(ann)).isEqualTo(mode.equals("must_complete"));
  }

  @Test
  void aReturnThatFailsKeepsTheMembershipUntilOneSucceeds() {
    Delve delve = new Delve(Crypt.with("modes: [must_complete]"));
    SimPlayer ann = delve.enter("Ann");
    ann.setStuck(true);
    delve.run(ann, "dungeon leave");
    delve.pass(10);
    assertThat(delve.sessionOf(ann).active()).isTrue();

    ann.setStuck(false);
    delve.pass(25);
    delve.assertBackAtTheGateway(ann);
    delve.assertNothingIsLeft();
  }

  @Test
  void anEntranceThatStaysOutOfReachGivesWayToTheSpawn() {
    Delve delve = new Delve(Crypt.with(""));
    SimPlayer ann = delve.enter("Ann");
    ann.setStuck(true);
    delve.run(ann, "dungeon leave");
    delve.pass(100);
    ann.setStuck(false);
    delve.pass(25);

    assertThat(delve.where(ann)).isEqualTo(delve.platform.spawn());
    assertThat(ann.audience().keys()).containsOnlyOnce("dungeon.exit.blocked");
  }

  @Test
  void anOutsideTeleportIsACleanExit() {
    Delve delve = new Delve(Crypt.JOURNEY);
    SimPlayer ann = delve.enter("Ann");
    delve.visit(ann, "middle");

    ann.walkTo(delve.platform.spawn());
    delve.pass(120);

    assertThat(delve.where(ann)).isEqualTo(delve.platform.spawn());
    assertThat(delve.coins(ann)).isZero();
    delve.assertNothingIsLeft();
  }

  @Test
  void nobodyStaysInARunThatIsNotTheirs() {
    Delve delve = new Delve(Crypt.JOURNEY);
    SimPlayer ann = delve.enter("Ann");
    SimPlayer bob = delve.enter("Bob");
    SimPlayer eve = delve.join("Eve");
    bob.walkTo(delve.where(ann));
    eve.walkTo(delve.where(ann));
    delve.pass(3);

    assertThat(delve.where(eve)).isEqualTo(delve.platform.spawn());
    delve.assertBackAtTheGateway(bob);
    assertThat(delve.isInside(ann)).isTrue();
  }

  @Test
  void aReloadChangesNewRunsAndLeavesLiveOnesAlone() {
    Delve delve = new Delve(Crypt.JOURNEY);
    SimPlayer ann = delve.enter("Ann");
    delve.reload(Crypt.JOURNEY.replace("coins: 100", "coins: 7"));
    SimPlayer bob = delve.enter("Bob");
    delve.visit(ann, "end");
    delve.visit(bob, "end");
    delve.pass(110);

    assertThat(List.of(delve.coins(ann), delve.coins(bob))).containsExactly(100L, 7L);
  }

  @Test
  void aReloadThatRemovesADungeonFailsItsRunsAndSealsItsGateway() {
    Delve delve = new Delve(Crypt.JOURNEY);
    SimPlayer ann = delve.enter("Ann");
    delve.reload("{id: other, structure: {start_pool: 'test:cell'}}");
    delve.assertBackAtTheGateway(ann);
    delve.stepInto(ann, Delve.overworld(Delve.GATEWAY));
    delve.pass(50);

    assertThat(ann.audience().keys()).endsWith("dungeon.ending.broken", "dungeon.refused.unknown");
    assertThat(delve.platform.props().all()).anyMatch(prop -> prop.what().endsWith("dead-label"));
  }

  @Test
  void aListenerThatThrowsStopsNothing() {
    Delve delve = new Delve(Crypt.JOURNEY);
    delve
        .platform
        .events()
        .on(
            RunEvent.SessionFinished.class,
            event -> {
              throw new IllegalStateException("A faulty listener");
            });
    SimPlayer ann = delve.enter("Ann");
    delve.visit(ann, "end");
    delve.pass(110);

    delve.assertBackAtTheGateway(ann);
    assertThat(delve.coins(ann)).isEqualTo(100);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{id: other, structure: {start_pool: 'test:lava'}}",
        "{structure: {start_pool: 'test:cell'}}"
      })
  void aRunWhoseDungeonWasRemovedOrRebuiltFailsAndItsMembersReturn(String definition) {
    Delve delve = new Delve(Crypt.JOURNEY);
    delve.enter("Ann");

    Delve next = new Delve(delve.server.crash(), Crypt.content(definition));
    SimPlayer ann = next.join("Ann");
    next.pass(5);

    next.assertBackAtTheGateway(ann);
    assertThat(ann.audience().keys()).containsExactly("dungeon.ending.broken");
    next.assertNothingIsLeft();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void oneWhoComesDuringTheExtractionPaysNothingAndEarnsNothing(boolean offlineCredit) {
    Delve first =
        new Delve(
            Crypt.with(
                "reward: {coins: 9}, requirements: {cost: 2}, offline_credit: " + offlineCredit,
                "{id: gift, trigger: player_entered, replay_mode: repeatable,"
                    + " actions: [{type: reward, to: player, coins: 20}]}"));
    List<SimPlayer> both = List.of(first.join("Ann"), first.join("Bob"));
    both.forEach(player -> first.setCoins(player, 2));
    first.visit(first.enter(both.getFirst()), "end");
    assertThat(first.enter(both.getLast()).audience().keys()).contains("dungeon.onlooker");

    Delve delve = first.crash();
    List<DungeonEvent.SessionFinished> finished = new ArrayList<>();
    delve.platform.events().on(DungeonEvent.SessionFinished.class, finished::add);
    SimPlayer ann = delve.join("Ann");
    SimPlayer bob = delve.join("Bob");
    delve.pass(110);

    assertThat(List.of(ann, bob)).map(delve::coins).containsExactly(29L, 2L);
    assertThat(finished.getFirst().completers()).containsExactly(ann.id());
    assertThat(delve.server.database.recordsOfKind("dungeon_clear")).hasSize(1);
    assertThat(bob.audience().keys()).doesNotContain("dungeon.top.placed");
    delve.assertBackAtTheGateway(bob);
  }
}
