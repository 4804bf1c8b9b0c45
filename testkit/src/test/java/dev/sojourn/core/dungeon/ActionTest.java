package dev.sojourn.core.dungeon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sojourn.formats.document.InputException;
import dev.sojourn.testkit.sim.SimMob;
import dev.sojourn.testkit.sim.SimPlayer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ActionTest {
  private static final String COIN = "{type: reward, coins: 1}";

  @Test
  void titlesSoundsAndEffectsReachWhomTheyAreFor() {
    Delve delve =
        workshop(
            """
            {type: title, title_key: dungeon.barrow.title}, {type: sound, sound: block.bell.use, to: player},
            {type: effect, effect: speed, level: 2, to: player}, {type: reward, coins: 7, to: player}\
            """);
    SimPlayer ann = delve.enter("Ann");
    SimPlayer bob = delve.enter("Bob");
    use(delve, ann, "lever");

    assertThat(List.of(ann, bob))
        .allSatisfy(one -> assertThat(one.audience().overlays()).contains("The Barrow"));
    assertThat(ann.audience().effects()).contains("minecraft:block.bell.use");
    assertThat(bob.audience().effects()).doesNotContain("minecraft:block.bell.use");
    assertThat(List.of(ann, bob))
        .map(one -> one.body().level("minecraft:speed"))
        .containsExactly(2, 0);
    assertThat(List.of(ann, bob)).map(delve::coins).containsExactly(7L, 0L);
  }

  @Test
  void signalsThatRaiseEachOtherRunOnceEach() {
    Delve delve =
        workshop(
            "{type: signal, signal: ping}",
            "{id: a, trigger: signal, signal: ping, replay_mode: repeatable, actions: ["
                + COIN
                + ", {type: signal, signal: pong}]}",
            "{id: b, trigger: signal, signal: pong, replay_mode: repeatable, actions: ["
                + COIN
                + ", {type: signal, signal: ping}]}");
    SimPlayer ann = delve.enter("Ann");
    use(delve, ann, "lever");
    delve.pass(50);

    assertThat(delve.coins(ann)).isEqualTo(2);
  }

  @Test
  void signalsAreCountedAcrossACrash() {
    Delve delve =
        workshop(
            "{type: signal, signal: turn}",
            "{id: third, trigger: signal, signal: turn, times: 3, actions: [" + COIN + "]}");
    use(delve, delve.enter("Ann"), "lever");
    Delve next = delve.crash();
    SimPlayer ann = next.join("Ann");

    use(next, ann, "lever");
    assertThat(next.coins(ann)).isZero();
    use(next, ann, "lever");
    assertThat(next.coins(ann)).isEqualTo(1);
  }

  @Test
  void aTeleportWaitsForAMemberWhoIsOfflineAndIsMadeOnce() {
    Delve delve = workshop("{type: teleport, marker: far}");
    SimPlayer ann = delve.enter("Ann");
    delve.enter("Bob").quit();
    use(delve, ann, "lever");
    assertAt(delve, ann, "far");

    Delve next = delve.crash();
    SimPlayer bob = next.join("Bob");
    next.pass(10);
    assertAt(next, bob, "far");
    next.visit(bob, "start");
    assertAt(next, bob, "start");
  }

  @Test
  void aTeleportToWhereNobodyCanStandIsSkipped() {
    Delve delve = workshop("{type: teleport, marker: far, offset: [0, -20, 0]}, " + COIN);
    SimPlayer ann = delve.enter("Ann");
    use(delve, ann, "lever");

    assertAt(delve, ann, "start");
    assertThat(delve.coins(ann)).isEqualTo(1);
  }

  @Test
  void theDeadComeBackAtTheLastCheckpointAndAMarkerIsTakenOnce() {
    Delve delve = workshop("{type: checkpoint, marker: far}");
    delve.visit(delve.enter("Ann"), "camp");
    Delve next = delve.crash();
    SimPlayer ann = next.join("Ann");
    dieAndReturn(next, ann);
    assertAt(next, ann, "camp");

    use(next, ann, "lever");
    next.visit(ann, "camp");
    dieAndReturn(next, ann);
    assertAt(next, ann, "far");
  }

  @Test
  void theRespawnCommandLeadsToTheLastCheckpoint() {
    Delve delve = workshop("{type: checkpoint, marker: far}");
    SimPlayer ann = delve.enter("Ann").op();
    use(delve, ann, "lever");
    assertAt(delve, ann, "start");
    delve.run(ann, "dungeon respawn");
    delve.pass(5);

    assertAt(delve, ann, "far");
    assertThat(ann.audience().keys()).endsWith("dungeon.recall.done");
  }

  @Test
  void aDeathFiresItsScriptsEvenWhenItEndsAMembership() {
    Delve delve =
        new Delve(Crypt.with("", "{id: mourn, trigger: player_died, actions: [" + COIN + "]}"));
    SimPlayer ann = delve.enter("Ann");
    SimPlayer bob = delve.enter("Bob");
    dieAndReturn(delve, ann);

    assertThat(delve.isInside(ann)).isFalse();
    assertThat(List.of(ann, bob)).map(delve::coins).containsExactly(1L, 1L);
  }

  @ParameterizedTest
  @CsvSource({"barrel, minecraft:barrel", "bare, minecraft:chest"})
  void aChestRollsOnceForEachMember(String chest, String block) {
    Delve delve = workshop(COIN);
    SimPlayer ann = delve.enter("Ann");
    SimPlayer bob = delve.enter("Bob");
    assertThat(delve.underworld.block(delve.place(ann, chest).block()).id()).isEqualTo(block);
    List.of(ann, ann, bob).forEach(one -> use(delve, one, chest));
    assertThat(List.of(ann, bob))
        .map(ActionTest::gems)
        .allSatisfy(gems -> assertThat(gems).isBetween(2, 5));

    Delve next = delve.crash();
    SimPlayer again = next.join("Ann");
    use(next, again, chest);
    assertThat(gems(again)).isEqualTo(gems(ann));
    assertThat(again.audience().keys()).contains("dungeon.script.chest-emptied");
    next.run(again, "dungeon leave");
    next.run(next.join("Bob"), "dungeon leave");
    next.assertNothingIsLeft();
  }

  @Test
  void aRewardThatThrowsIsRecordedAndTheRunStillResolves() {
    Delve delve =
        new Delve(
            Crypt.with(
                "reward: {coins: 9, loot: 'test:gems', commands: [broken, 'greet {player}']}"));
    delve.server.console.breakOn("broken");
    SimPlayer ann = delve.enter("Ann");
    delve.run(ann.op(), "dungeon complete");
    delve.pass(20);

    delve.assertBackAtTheGateway(ann);
    assertThat(delve.coins(ann)).isEqualTo(9);
    assertThat(gems(ann)).isBetween(2, 5);
    assertThat(delve.server.console.lines()).containsExactly("greet Ann");
    assertThat(delve.server.database.recordsOfKind("reward_failure")).hasSize(1);
  }

  @Test
  void completionFiredOverAndOverByTwoPlayersPaysEachOnce() {
    Delve delve =
        new Delve(
            """
            {structure: {start_pool: 'test:workshop'}, reward: {coins: 9, commands: [broken]}, scripts: [
              {id: lever, trigger: interact, replay_mode: repeatable,
               actions: [{type: complete, completion_delay_ticks: 100}]}]}
            """);
    SimPlayer ann = delve.enter("Ann");
    SimPlayer bob = delve.enter("Bob");
    List.of(ann, bob, ann).forEach(one -> use(delve, one, "lever"));

    Delve next = delve.crash();
    next.server.console.breakOn("broken");
    List.of(next.join("Ann"), next.join("Bob")).forEach(one -> use(next, one, "lever"));
    next.pass(200);

    Delve last = next.crash();
    assertThat(List.of(last.join("Ann"), last.join("Bob")))
        .map(last::coins)
        .containsExactly(9L, 9L);
    assertThat(last.server.console.lines()).isEmpty();
    last.assertNothingIsLeft();
  }

  @Test
  void aFightGrowsWithThePartyButKeepsOneBoss() {
    Delve delve =
        workshop(
            """
            {marker: start, scaling: {count: 0.5, health: 1},
             waves: [{entries: [{entity: zombie, count: 2}, {entity: husk, boss: true}]}]}\
            """);
    SimPlayer ann = delve.enter("Ann");
    delve.enter("Bob");
    delve.enter("Cy");
    use(delve, ann, "lever");
    delve.pass(20);

    assertThat(delve.mobs())
        .map(SimMob::spec)
        .allMatch(spec -> spec.vigour() == 3)
        .filteredOn(spec -> spec.type().equals("minecraft:zombie"))
        .hasSize(4);
    assertThat(delve.mobs()).hasSize(5);
  }

  @Test
  void aHazardNeitherAdvancesNorPaysWhileEveryoneIsAway() {
    Delve delve = new Delve(Crypt.with(""));
    SimPlayer ann = delve.enter("Ann");
    delve.visit(ann, "middle");
    delve.pass(120);
    ann.quit();
    delve.pass(500);
    assertThat(delve.mobs()).isEmpty();

    SimPlayer back = delve.join("Ann");
    delve.pass(20);
    assertThat(delve.mobs()).hasSize(3);
    assertThat(delve.coins(back)).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          {type: effect, effect: sped} | speed
          {type: reward, loot: 'test:gem'} | test:gems
          {type: reward, commands: ['{player} x']} | name of a command
          {type: reward, commands: ['give {playr}']} | a blank other than
          {type: teleport, marker: fra} | far
          {type: sound} | missing
          """)
  void aMistakeInAnActionIsExplained(String action, String explanation) {
    assertThatThrownBy(() -> workshop(action))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(explanation);
  }

  @Test
  void aBossKeepsItsWoundsThroughACrash() {
    Delve delve = workshop("{marker: start, waves: [{entries: [{entity: husk, boss: true}]}]}");
    SimPlayer ann = delve.enter("Ann");
    use(delve, ann, "lever");
    delve.pass(20);
    delve.mobs().getFirst().hit(ann, 13.5);
    delve.pass(2);

    for (int crashes = 0; crashes < 2; crashes++) {
      delve = delve.crash();
      delve.join("Ann");
      delve.pass(30);
      assertThat(delve.mobs()).map(SimMob::health).containsExactly(7.0);
    }
  }

  /** Starts a server with the workshop dungeon, whose lever has these actions. */
  private static Delve workshop(String actions, String... scripts) {
    return new Delve(
        """
        {modes: [must_complete], structure: {start_pool: 'test:workshop'}, scripts: [
          {id: lever, trigger: interact, replay_mode: repeatable, actions: [%s]}, %s]}
        """
            .formatted(actions, String.join(", ", scripts)));
  }

  private static void use(Delve delve, SimPlayer player, String marker) {
    player.useBlock(delve.place(player, marker).block());
    delve.pass(10);
  }

  private static void dieAndReturn(Delve delve, SimPlayer player) {
    player.die();
    delve.pass(5);
    player.respawn();
    delve.pass(10);
  }

  private static void assertAt(Delve delve, SimPlayer player, String marker) {
    assertThat(delve.where(player).block()).isEqualTo(delve.place(player, marker).block());
  }

  private static int gems(SimPlayer player) {
    return player.pockets().count(item -> item.material().equals("minecraft:diamond"));
  }
}
