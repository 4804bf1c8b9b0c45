package dev.sojourn.core.dungeon;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.core.dungeon.run.RunEvent;
import dev.sojourn.core.dungeon.session.Plot;
import dev.sojourn.core.party.Party;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.player.Activity;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.core.stage.Vitals;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.Box;
import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.testkit.sim.SimPlatform;
import dev.sojourn.testkit.sim.SimPlayer;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EntryTest {
  private static final Location GATEWAY = Delve.overworld(Delve.GATEWAY);

  @Test
  void steppingOutOfAGatewayStartsItsCountAgain() {
    Delve delve = new Delve(Crypt.JOURNEY);
    SimPlayer ann = delve.join("Ann");
    delve.stepInto(ann, GATEWAY);
    delve.platform.tick(39);
    delve.stepInto(ann, GATEWAY);
    delve.platform.tick(39);
    assertThat(delve.server.activities.of(ann.id())).isEmpty();

    delve.platform.tick();
    assertThat(delve.server.activities.of(ann.id())).contains(Activity.DUNGEON);
  }

  @Test
  void aPlayerReturnedOntoAGatewayHasToStepOffFirstEvenAfterARestart() {
    Delve delve = new Delve(Crypt.JOURNEY);
    SimPlayer ann = delve.enter("Ann");
    delve.run(ann, "dungeon leave");
    delve.pass(200);
    delve.assertBackAtTheGateway(ann);

    Delve next = delve.restart();
    SimPlayer back = next.join("Ann");
    next.pass(200);
    next.assertBackAtTheGateway(back);
    assertThat(next.isInside(next.enter(back))).isTrue();
  }

  @Test
  void aSharedGatewayPutsStrangersWhoComeTogetherIntoOneRun() {
    Delve delve = new Delve(Crypt.with(""));
    List<SimPlayer> both = enterTogether(delve);

    assertThat(delve.sessions()).singleElement().matches(run -> run.members().size() == 2);
    assertThat(delve.events).filteredOn(RunEvent.SessionStarted.class::isInstance).hasSize(1);
    assertThat(delve.where(both.getFirst())).isEqualTo(delve.where(both.getLast()));
  }

  @Test
  void eachSharedEntranceKeepsItsOwnSlotAndLayoutForGood() {
    Delve delve = new Delve(Crypt.with(""));
    SimPlayer ann = delve.enter("Ann");
    Plot first = delve.sessionOf(ann).plot();
    delve.run(ann, "dungeon leave");

    Delve next = delve.restart();
    SimPlayer bob = next.join("Bob").op();
    next.run(bob, "dungeon enter crypt");
    next.pass(15);

    assertThat(next.sessionOf(bob).plot().slot().origin()).isEqualTo(new BlockPos(1152, 96, 0));
    assertThat(next.sessionOf(next.enter("Ann")).plot()).isEqualTo(first);
  }

  @ParameterizedTest
  @CsvSource({"party, 2", "solo, 2", "open, 1"})
  void underPartyAdmissionOnlyAnOpenRunIsJoined(String policy, int runs) {
    Delve delve = new Delve(Crypt.with("admission: party, team_policy: " + policy));
    enterTogether(delve);

    assertThat(delve.sessions())
        .extracting(run -> run.plot().slot())
        .hasSize(runs)
        .doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @CsvSource({"party, 1", "solo, 2"})
  void aPartySharesARunUnlessTheDungeonIsSolo(String policy, int runs) {
    Delve delve = new Delve(Crypt.with("admission: party, team_policy: " + policy));
    delve.parties.join(
        delve.server.journal.begin(),
        new Party.Member(SimPlatform.idOf("Ann"), "Ann"),
        new Party.Member(SimPlatform.idOf("Bob"), "Bob"));
    enterTogether(delve);

    assertThat(delve.sessions()).hasSize(runs);
  }

  @Test
  void aSpectatorIsRefused() {
    assertRefused(
        "dungeon.refused.spectator",
        (delve, ann) -> ann.body().setGameMode(Vitals.GameMode.SPECTATOR));
  }

  @Test
  void aMoveThatFailsIsRolledBack() {
    assertRefused("dungeon.refused.not-moved", (delve, ann) -> ann.setStuck(true));
  }

  @Test
  void anArrivalThatNeverLoadsIsGivenUp() {
    assertRefused(
        "dungeon.refused.timed-out", (delve, ann) -> delve.underworld.stall(chunk -> true));
  }

  @Test
  void aLayoutWithNoSafeArrivalIsRefused() {
    Delve delve = new Delve("{structure: {start_pool: 'test:lava'}}");
    SimPlayer ann = delve.join("Ann");
    delve.stepInto(ann, GATEWAY);
    delve.pass(60);

    assertThat(ann.audience().keys()).containsExactly("dungeon.refused.unbuilt");
    assertThat(delve.where(ann)).isEqualTo(GATEWAY);
    delve.assertNothingIsLeft();
  }

  @Test
  void aDamagedArrivalIsRestoredForTheNextToJoin() {
    Delve delve = new Delve(Crypt.with(""));
    Location arrival = delve.where(delve.enter("Ann"));
    BlockPos floor = arrival.block().below();
    Consumer<ChunkContent> hole =
        chunk -> chunk.set(floor.x(), floor.y(), floor.z(), BlockState.AIR, null);
    delve
        .platform
        .scheduler()
        .global()
        .execute(() ->
            delve.platform.worlds().raise(Scenery.VOID_WORLD, Box.spanning(floor, floor), hole));
    delve.pass(1);
    assertThat(delve.underworld.block(floor).isAir()).isTrue();

    assertThat(delve.where(delve.enter("Bob"))).isEqualTo(arrival);
    assertThat(delve.underworld.block(floor).isAir()).isFalse();
  }

  @Test
  void nobodyJoinsARunWhoseArrivalCannotBeMadeSafe() {
    Delve delve = new Delve(Crypt.with(""));
    SimPlayer ann = delve.enter("Ann");
    BlockPos floor = delve.where(ann).block().below();
    delve
        .platform
        .scheduler()
        .global()
        .execute(() ->
            delve.server.run(
                delve.platform.worlds().change(Scenery.VOID_WORLD, floor, BlockState.of("lava"))));

    SimPlayer bob = delve.join("Bob");
    delve.stepInto(bob, GATEWAY);
    delve.pass(60);

    assertThat(bob.audience().keys()).containsExactly("dungeon.refused.unsafe");
    assertThat(delve.sessionOf(ann).members()).containsOnlyKeys(ann.id());
  }

  @Test
  void aPlayerWhoIsBusyIsToldWithWhat() {
    Delve delve = new Delve(Crypt.JOURNEY);
    SimPlayer ann = delve.join("Ann");
    delve.server.activities.claim(ann.id(), Activity.SITE);
    delve.stepInto(ann, GATEWAY);
    delve.pass(60);

    assertThat(ann.audience().chat()).containsExactly(Activity.SITE.refusal());
  }

  @Test
  void nobodyEntersWhileTheStoreIsFailing() {
    Delve delve = new Delve(Crypt.JOURNEY);
    SimPlayer ann = delve.join("Ann");
    delve.server.database.setBroken(true);
    delve.server.journal.begin().submit();
    delve.stepInto(ann, GATEWAY);
    delve.platform.tick(60);

    assertThat(ann.audience().chat()).containsExactly(Journal.UNAVAILABLE);
    assertThat(delve.isInside(ann)).isFalse();
  }

  @ParameterizedTest
  @ValueSource(ints = {40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50})
  void leavingWorksOnEveryTickOfTheWayIn(int ticks) {
    Delve delve = new Delve(Crypt.JOURNEY);
    SimPlayer ann = delve.join("Ann");
    delve.stepInto(ann, GATEWAY);
    delve.platform.tick(ticks);
    delve.run(ann, "dungeon leave");
    delve.pass(10);

    assertThat(delve.where(ann).block()).isEqualTo(Delve.GATEWAY);
    assertThat(delve.server.activities.of(ann.id())).isEmpty();
    delve.assertNothingIsLeft();
  }

  @ParameterizedTest
  @ValueSource(ints = {40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50})
  void quittingOnTheWayInHoldsNothingUnlessTheRunHadBegun(int ticks) {
    Delve delve = new Delve(Crypt.JOURNEY);
    SimPlayer ann = delve.join("Ann");
    delve.stepInto(ann, GATEWAY);
    delve.platform.tick(ticks);
    boolean arrived = delve.isInside(ann);
    ann.quit();
    delve.pass(10);

    assertThat(delve.server.activities.of(ann.id()).isPresent()).isEqualTo(arrived);
    assertThat(delve.underworld.scenery()).isEqualTo(arrived ? 1 : 0);
    assertThat(delve.underworld.tickets()).isZero();
  }

  @Test
  void anInstalledGatewayThatAnOperatorMovedStaysMoved() {
    Delve delve = new Delve(Crypt.JOURNEY);
    SimPlayer ann = delve.join("Ann").op();
    ann.walkTo(GATEWAY.plus(2, 0, 0));
    delve.run(ann, "dungeon gateway place crypt");
    delve.run(ann, "dungeon gateway remove");
    ann.walkTo(GATEWAY.plus(20, 0, 0));
    delve.run(ann, "dungeon gateway place crypt");
    assertThat(ann.audience().keys())
        .containsExactly(
            "dungeon.gateway.crowded", "dungeon.gateway.removed", "dungeon.gateway.placed");

    assertThat(delve.crash().platform.props().all())
        .filteredOn(prop -> prop.what().equals("dungeon.gateway.label"))
        .singleElement()
        .matches(label -> label.at().x() == GATEWAY.x() + 20);
  }

  @ParameterizedTest
  @ValueSource(strings = {"enter crypt", "exit", "complete", "fail", "sessions", "gateway remove"})
  void anOrdinaryPlayerCannotUseAnOperatorsCommand(String line) {
    Delve delve = new Delve(Crypt.JOURNEY);
    SimPlayer ann = delve.join("Ann");
    delve.run(ann, "dungeon " + line);

    assertThat(ann.audience().keys()).containsExactly("common.command.no-permission");
  }

  private static List<SimPlayer> enterTogether(Delve delve) {
    List<SimPlayer> both = List.of(delve.join("Ann"), delve.join("Bob"));
    delve.platform.tick();
    both.forEach(player -> player.walkTo(GATEWAY));
    delve.pass(70);
    return both;
  }

  private static void assertRefused(String message, BiConsumer<Delve, SimPlayer> fault) {
    Delve delve = new Delve(Crypt.JOURNEY);
    SimPlayer ann = delve.join("Ann");
    fault.accept(delve, ann);
    delve.stepInto(ann, GATEWAY);
    delve.pass(700);

    assertThat(ann.audience().keys()).containsExactly(message);
    assertThat(delve.where(ann)).isEqualTo(GATEWAY);
    assertThat(delve.server.activities.of(ann.id())).isEmpty();
    delve.assertNothingIsLeft();
    assertThat(delve.sessions()).isEmpty();
  }
}
