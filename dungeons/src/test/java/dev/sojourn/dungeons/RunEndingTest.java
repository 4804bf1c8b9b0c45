package dev.sojourn.dungeons;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.api.dungeon.DungeonEvent;
import dev.sojourn.common.sim.SimPlayer;
import dev.sojourn.dungeons.run.RunEvent;
import dev.sojourn.dungeons.state.DungeonRun;
import dev.sojourn.dungeons.state.RunEnding;
import dev.sojourn.platform.Location;
import dev.sojourn.platform.PlayerEvent;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RunEndingTest {
  private static final String PORTAL =
      "{id: way, trigger: session_started, actions: [{type: spawn_return_portal, marker: nook}]}";

  @Test
  void timeRunsOutWithEveryoneOfflineAndTheyHearOfItOnReturn() {
    DungeonTestServer sim =
        new DungeonTestServer(
            TestDungeons.corridor("modes: [timed], time_limit_ticks: 200, reward: {coins: 9}"));
    sim.enter("Ann").quit();
    sim.advance(200);
    assertThat(sim.storedRuns()).singleElement().matches(run -> !run.active());
    assertThat(sim.dungeonWorld.temporaryBlockHandles()).isZero();

    DungeonTestServer next = sim.crash();
    SimPlayer ann = next.join("Ann");
    next.advance(5);

    next.assertBackAtTheGateway(ann);
    assertThat(ann.audience().keys()).containsExactly("dungeon.ending.timed-out");
    assertThat(next.coins(ann)).isZero();
    next.assertNothingIsLeft();
  }

  @Test
  void theTimeLimitCutsAnExtractionShortAndTheRunIsStillWon() {
    DungeonTestServer sim =
        new DungeonTestServer(
            TestDungeons.corridor("modes: [timed], time_limit_ticks: 80, reward: {coins: 9}"));
    SimPlayer ann = sim.enter("Ann");
    sim.walkToMarker(ann, "end");
    sim.advance(80);

    assertThat(ann.audience().keys()).contains("dungeon.ending.completed");
    assertThat(sim.coins(ann)).isEqualTo(9);
  }

  @Test
  void anExtractionRemovesTheMobsAndWaitsForAMember() {
    DungeonTestServer sim = new DungeonTestServer(TestDungeons.corridor("reward: {coins: 9}"));
    SimPlayer ann = sim.enter("Ann");
    sim.walkToMarker(ann, "middle");
    sim.walkToMarker(ann, "end");
    assertThat(sim.mobs()).isEmpty();
    ann.quit();
    sim.advance(500);
    assertThat(sim.storedRuns()).singleElement().matches(DungeonRun::active);

    SimPlayer back = sim.join("Ann");
    sim.advance(10);
    assertThat(sim.coins(back)).isEqualTo(9);
  }

  @ParameterizedTest
  @CsvSource({"false, 0", "true, 9"})
  void aMemberWhoIsOfflineIsPaidOnlyWithOfflineCredit(boolean credit, long coins) {
    DungeonTestServer sim =
        new DungeonTestServer(
            TestDungeons.corridor("reward: {coins: 9}, offline_credit: " + credit));
    SimPlayer ann = sim.enter("Ann");
    sim.enter("Bob").quit();
    sim.walkToMarker(ann, "end");
    sim.advance(110);
    assertThat(sim.coins(ann)).isEqualTo(9);
    assertThat(sim.storedRuns()).hasSize(1);

    SimPlayer bob = sim.join("Bob");
    sim.advance(5);
    sim.assertBackAtTheGateway(bob);
    assertThat(sim.coins(bob)).isEqualTo(coins);
    sim.assertNothingIsLeft();
  }

  @Test
  void aRunIsAbandonedOnlyAfterThatLongWithNobodyOnline() {
    DungeonTestServer sim = new DungeonTestServer(TestDungeons.corridor("abandon_after: 10s"));
    SimPlayer ann = sim.enter("Ann");
    sim.advance(390);
    ann.quit();
    sim.advance(190);
    assertThat(sim.runOf(ann).ending()).isEmpty();

    sim.advance(20);
    assertThat(sim.runOf(ann).ending()).contains(RunEnding.ABANDONED);
  }

  @Test
  void aRestartDoesNotShortenTheWaitForAnAbandonedRun() {
    DungeonTestServer first = new DungeonTestServer(TestDungeons.corridor("abandon_after: 10s"));
    SimPlayer ann = first.enter("Ann");
    first.advance(300);
    first.walkToMarker(ann, "middle");
    DungeonTestServer second = first.restart();
    second.advance(180);
    assertThat(second.runOf(ann).ending()).isEmpty();

    second.advance(40);
    assertThat(second.runOf(ann).ending()).contains(RunEnding.ABANDONED);
  }

  @Test
  void aMemberWhoLayDeadAsTheRunEndedIsReturnedToTheGatewayToo() {
    DungeonTestServer sim =
        new DungeonTestServer(TestDungeons.corridor("modes: [must_complete], reward: {coins: 9}"));
    SimPlayer ann = sim.enter("Ann");
    SimPlayer bob = sim.enter("Bob").op();
    ann.die();
    sim.run(bob, "dungeon complete");
    sim.advance(10);
    ann.respawn();
    sim.advance(10);

    sim.assertBackAtTheGateway(ann);
    assertThat(sim.coins(ann)).isEqualTo(9);
    sim.assertNothingIsLeft();
  }

  @Test
  void anOrdinaryDeathTakesOnlyThatMemberOut() {
    DungeonTestServer sim = new DungeonTestServer(TestDungeons.corridor(""));
    SimPlayer ann = sim.enter("Ann");
    SimPlayer bob = sim.enter("Bob");
    ann.die();
    sim.advance(20);
    ann.respawn();
    sim.advance(5);

    assertThat(sim.locationOf(ann)).isEqualTo(sim.platform.spawn());
    assertThat(ann.audience().keys()).endsWith("dungeon.exit.died");
    assertThat(sim.runOf(bob).members()).containsOnlyKeys(bob.id());
  }

  @Test
  void deathInARunThatMustBeCompletedLeadsBackToItsArrivalWithTheOfferKept() {
    DungeonTestServer sim =
        new DungeonTestServer(TestDungeons.FULL_RUN.replace("timed", "timed, must_complete"));
    SimPlayer ann = sim.enter("Ann");
    Location arrival = sim.locationOf(ann);
    sim.walkToMarker(ann, "middle");
    sim.advance(100);
    sim.killAllMobs(ann);
    sim.platform.menus().dismiss(ann);
    ann.die();
    sim.advance(20);
    ann.respawn();
    sim.advance(5);

    assertThat(sim.locationOf(ann)).isEqualTo(arrival);
    assertThat(sim.menu(ann)).isPresent();
    assertThat(sim.dungeonWorld.tickets()).isZero();
  }

  @ParameterizedTest
  @CsvSource({"false, true", "true, false"})
  void aRespawnInTheWrongWorldIsCorrectedOrElseFailsTheRun(boolean stuck, boolean goesOn) {
    DungeonTestServer sim = new DungeonTestServer(TestDungeons.corridor("modes: [must_complete]"));
    SimPlayer ann = sim.enter("Ann");
    sim.platform
        .events()
        .after(PlayerEvent.Respawning.class, e -> e.redirect(sim.platform.spawn()));
    ann.setStuck(stuck);
    ann.die();
    ann.respawn();
    sim.advance(10);

    assertThat(sim.isInside(ann)).isEqualTo(goesOn);
    assertThat(sim.storedRuns()).hasSize(goesOn ? 1 : 0);
  }

  @Test
  void aFallFromARunThatMustBeCompletedIsAnExitAndNoDeath() {
    DungeonTestServer sim = new DungeonTestServer(TestDungeons.corridor("modes: [must_complete]"));
    SimPlayer ann = sim.enter("Ann");
    ann.walkTo(sim.locationOf(ann).plus(0, -20, 0));
    sim.platform.tick();
    ann.hurt(100);
    sim.advance(5);

    sim.assertBackAtTheGateway(ann);
    assertThat(ann.body().health()).isEqualTo(20);
    assertThat(ann.audience().keys()).endsWith("dungeon.exit.fell");
  }

  @ParameterizedTest
  @CsvSource({"common, dungeon.exit.forfeited", "must_complete, dungeon.portal.sealed"})
  void aReturnPortalLeadsOutUnlessTheRunMustBeCompleted(String mode, String message) {
    DungeonTestServer sim =
        new DungeonTestServer(TestDungeons.corridor("modes: [" + mode + "]", PORTAL));
    SimPlayer ann = sim.enter("Ann");
    sim.stepInto(ann, sim.markerLocation(ann, "nook"));
    sim.advance(50);

    assertThat(ann.audience().keys()).endsWith(message);
    assertThat(sim.isInside(ann)).isEqualTo(mode.equals("must_complete"));
  }

  @Test
  void aReturnThatFailsKeepsTheMembershipUntilOneSucceeds() {
    DungeonTestServer sim = new DungeonTestServer(TestDungeons.corridor("modes: [must_complete]"));
    SimPlayer ann = sim.enter("Ann");
    ann.setStuck(true);
    sim.run(ann, "dungeon leave");
    sim.advance(10);
    assertThat(sim.runOf(ann).active()).isTrue();

    ann.setStuck(false);
    sim.advance(25);
    sim.assertBackAtTheGateway(ann);
    sim.assertNothingIsLeft();
  }

  @Test
  void anUnreachableEntranceFallsBackToTheSpawn() {
    DungeonTestServer sim = new DungeonTestServer(TestDungeons.corridor(""));
    SimPlayer ann = sim.enter("Ann");
    ann.setStuck(true);
    sim.run(ann, "dungeon leave");
    sim.advance(100);
    ann.setStuck(false);
    sim.advance(25);

    assertThat(sim.locationOf(ann)).isEqualTo(sim.platform.spawn());
    assertThat(ann.audience().keys()).containsOnlyOnce("dungeon.exit.blocked");
  }

  @Test
  void anOutsideTeleportIsACleanExit() {
    DungeonTestServer sim = new DungeonTestServer(TestDungeons.FULL_RUN);
    SimPlayer ann = sim.enter("Ann");
    sim.walkToMarker(ann, "middle");

    ann.walkTo(sim.platform.spawn());
    sim.advance(120);

    assertThat(sim.locationOf(ann)).isEqualTo(sim.platform.spawn());
    assertThat(sim.coins(ann)).isZero();
    sim.assertNothingIsLeft();
  }

  @Test
  void nobodyStaysInARunThatIsNotTheirs() {
    DungeonTestServer sim = new DungeonTestServer(TestDungeons.FULL_RUN);
    SimPlayer ann = sim.enter("Ann");
    SimPlayer bob = sim.enter("Bob");
    SimPlayer eve = sim.join("Eve");
    bob.walkTo(sim.locationOf(ann));
    eve.walkTo(sim.locationOf(ann));
    sim.advance(3);

    assertThat(sim.locationOf(eve)).isEqualTo(sim.platform.spawn());
    sim.assertBackAtTheGateway(bob);
    assertThat(sim.isInside(ann)).isTrue();
  }

  @Test
  void aReloadChangesNewRunsAndLeavesLiveOnesAlone() {
    DungeonTestServer sim = new DungeonTestServer(TestDungeons.FULL_RUN);
    SimPlayer ann = sim.enter("Ann");
    sim.reload(TestDungeons.FULL_RUN.replace("coins: 100", "coins: 7"));
    SimPlayer bob = sim.enter("Bob");
    sim.walkToMarker(ann, "end");
    sim.walkToMarker(bob, "end");
    sim.advance(110);

    assertThat(List.of(sim.coins(ann), sim.coins(bob))).containsExactly(100L, 7L);
  }

  @Test
  void aReloadThatRemovesADungeonFailsItsRunsAndSealsItsGateway() {
    DungeonTestServer sim = new DungeonTestServer(TestDungeons.FULL_RUN);
    SimPlayer ann = sim.enter("Ann");
    sim.reload("{id: other, structure: {start_pool: 'test:cell'}}");
    sim.assertBackAtTheGateway(ann);
    sim.stepInto(ann, DungeonTestServer.overworld(DungeonTestServer.GATEWAY));
    sim.advance(50);

    assertThat(ann.audience().keys()).endsWith("dungeon.ending.broken", "dungeon.refused.unknown");
    assertThat(sim.platform.displays().all())
        .anyMatch(shownDisplay -> shownDisplay.what().endsWith("dead-label"));
  }

  @Test
  void aListenerThatThrowsStopsNothing() {
    DungeonTestServer sim = new DungeonTestServer(TestDungeons.FULL_RUN);
    sim.platform
        .events()
        .on(
            RunEvent.RunFinished.class,
            event -> {
              throw new IllegalStateException("A faulty listener");
            });
    SimPlayer ann = sim.enter("Ann");
    sim.walkToMarker(ann, "end");
    sim.advance(110);

    sim.assertBackAtTheGateway(ann);
    assertThat(sim.coins(ann)).isEqualTo(100);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{id: other, structure: {start_pool: 'test:lava'}}",
        "{structure: {start_pool: 'test:cell'}}"
      })
  void aRunWhoseDungeonWasRemovedOrRebuiltFailsAndItsMembersReturn(String definition) {
    DungeonTestServer sim = new DungeonTestServer(TestDungeons.FULL_RUN);
    sim.enter("Ann");

    DungeonTestServer next =
        new DungeonTestServer(sim.server.crash(), TestDungeons.content(definition));
    SimPlayer ann = next.join("Ann");
    next.advance(5);

    next.assertBackAtTheGateway(ann);
    assertThat(ann.audience().keys()).containsExactly("dungeon.ending.broken");
    next.assertNothingIsLeft();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void oneWhoComesDuringTheExtractionPaysNothingAndEarnsNothing(boolean offlineCredit) {
    DungeonTestServer first =
        new DungeonTestServer(
            TestDungeons.corridor(
                "reward: {coins: 9}, requirements: {cost: 2}, offline_credit: " + offlineCredit,
                "{id: gift, trigger: player_entered, replay_mode: repeatable,"
                    + " actions: [{type: reward, to: player, coins: 20}]}"));
    List<SimPlayer> both = List.of(first.join("Ann"), first.join("Bob"));
    both.forEach(player -> first.setCoins(player, 2));
    first.walkToMarker(first.enter(both.getFirst()), "end");
    assertThat(first.enter(both.getLast()).audience().keys()).contains("dungeon.onlooker");

    DungeonTestServer sim = first.crash();
    List<DungeonEvent.SessionFinished> finished = new ArrayList<>();
    sim.platform.events().on(DungeonEvent.SessionFinished.class, finished::add);
    SimPlayer ann = sim.join("Ann");
    SimPlayer bob = sim.join("Bob");
    sim.advance(110);

    assertThat(List.of(ann, bob)).map(sim::coins).containsExactly(29L, 2L);
    assertThat(finished.getFirst().completers()).containsExactly(ann.id());
    assertThat(sim.server.database.recordsOfKind("dungeon_clear")).hasSize(1);
    assertThat(bob.audience().keys()).doesNotContain("dungeon.top.placed");
    sim.assertBackAtTheGateway(bob);
  }
}
