package dev.sojourn.dungeons;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.common.sim.SimPlayer;
import dev.sojourn.formats.block.BlockPos;
import java.util.List;
import java.util.stream.Stream;
import net.kyori.adventure.text.serializer.plain.PlainTextComponentSerializer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DungeonScriptTest {
  private static final String PAY = "actions: [{type: reward, coins: 1}]";

  @ParameterizedTest
  @CsvSource({
    "'replay_mode: once_per_session', 1",
    "'replay_mode: cooldown, cooldown_ticks: 60', 4",
    "'replay_mode: repeatable', 10"
  })
  void aTickScriptRunsAsOftenAsItsReplayModeAllows(String replay, long times) {
    DungeonTestServer sim =
        new DungeonTestServer(
            TestDungeons.corridor("", "{id: wage, trigger: tick, " + replay + ", " + PAY + "}"));
    SimPlayer ann = sim.enter("Ann");
    long started = sim.runOf(ann).timeline().startedAt();
    sim.platform.tickUntil(() -> sim.server.time.now() == started + 210);

    assertThat(sim.coins(ann)).isEqualTo(times);
  }

  @Test
  void anActionThatRepeatsHasAtMost32FightsGoingAndHoldsUpNoOther() {
    DungeonTestServer sim =
        new DungeonTestServer(
            TestDungeons.corridor(
                "",
                """
                {id: swarm, trigger: tick, replay_mode: repeatable,
                 actions: [{marker: entry, waves: [{entries: [{entity: husk}]}]}]}
                """));
    SimPlayer ann = sim.enter("Ann");
    sim.advance(20 * 40);
    assertThat(sim.runOf(ann).progress().hazards()).hasSize(32);

    sim.walkToMarker(ann, "middle");
    assertThat(sim.runOf(ann).progress().hazards()).hasSize(33);

    sim.killAllMobs(ann);
    sim.advance(20 * 40);
    assertThat(sim.runOf(ann).progress().hazards()).hasSize(33);
  }

  @Test
  void aCooldownIsRememberedAcrossACrash() {
    DungeonTestServer sim =
        new DungeonTestServer(
            TestDungeons.corridor(
                "",
                "{id: wage, trigger: tick, replay_mode: cooldown, cooldown_ticks: 300, "
                    + PAY
                    + "}"));
    sim.enter("Ann");
    sim.advance(30);

    DungeonTestServer next = sim.crash();
    SimPlayer ann = next.join("Ann");
    next.advance(200);
    assertThat(next.coins(ann)).isEqualTo(1);
    next.advance(120);
    assertThat(next.coins(ann)).isEqualTo(2);
  }

  @Test
  void aTriggerFiresOnEachEntryAndNotWhileAPlayerStays() {
    DungeonTestServer sim =
        new DungeonTestServer(
            TestDungeons.corridorWithTriggers("replay_mode: repeatable, " + PAY, "actions: []"));
    SimPlayer ann = sim.enter("Ann");
    sim.walkToMarker(ann, "middle");
    sim.advance(50);
    assertThat(sim.coins(ann)).isEqualTo(1);

    sim.walkToMarker(ann, "start");
    sim.walkToMarker(ann, "middle");
    sim.advance(5);
    assertThat(sim.coins(ann)).isEqualTo(2);
  }

  @Test
  void aTriggerThatNeedsSightDoesNotFireThroughAGate() {
    DungeonTestServer sim =
        new DungeonTestServer(
            TestDungeons.corridorWithTriggers("actions: []", "replay_mode: repeatable, " + PAY));
    SimPlayer ann = sim.enter("Ann");
    sim.walkToMarker(ann, "porch");
    sim.advance(50);
    assertThat(sim.locationOf(ann).distanceTo(sim.markerLocation(ann, "end"))).isLessThan(4);
    assertThat(sim.coins(ann)).isZero();

    sim.walkToMarker(ann, "end");
    sim.advance(50);
    assertThat(sim.coins(ann)).as("it fires while a player is present").isGreaterThanOrEqualTo(5);
  }

  @Test
  void aNamedHazardIsWaitedForAloneAndAnUnnamedTriggerWaitsForTheLast() {
    DungeonTestServer sim =
        new DungeonTestServer(
            TestDungeons.corridor(
                "",
                """
                {id: both, trigger: session_started, actions: [
                  {marker: nook, waves: [{entries: [{entity: husk}]}]},
                  {name: far, marker: porch, waves: [{entries: [{entity: zombie}]}]}]}\
                """,
                "{id: one, trigger: hazard_cleared, hazard: nook, actions: [{type: reward, coins: 20}]}"));
    SimPlayer ann = sim.enter("Ann");
    sim.advance(5);
    sim.mobs().stream()
        .filter(mob -> mob.spec().type().endsWith("husk"))
        .forEach(mob -> mob.killedBy(ann));
    sim.advance(5);
    assertThat(sim.coins(ann)).isEqualTo(20);

    sim.killAllMobs(ann);
    sim.advance(5);
    assertThat(sim.coins(ann)).isEqualTo(25);
  }

  @Test
  void anOffsetCountsFromTheMarkerOrElseFromTheOrigin() {
    DungeonTestServer sim =
        new DungeonTestServer(
            TestDungeons.corridor(
                "",
                """
                {id: ways, trigger: player_entered, actions: [
                  {type: spawn_return_portal, offset: [1, 2, 3]},
                  {type: spawn_return_portal, marker: nook, offset: [0, 1, 0]}]}\
                """));
    SimPlayer ann = sim.enter("Ann");

    assertThat(sim.runOf(ann).progress().portals())
        .containsExactly(new BlockPos(1, 98, 3), sim.markerLocation(ann, "nook").block().above());
  }

  @Test
  void nothingIsAnnouncedOrPaidUntilItIsDurable() {
    DungeonTestServer sim =
        new DungeonTestServer(
            TestDungeons.corridorWithTriggers(
                "actions: [{type: message, message_key: dungeon.barrow.hall}, {type: reward, coins: 1}]",
                "actions: []"));
    SimPlayer ann = sim.enter("Ann");
    ann.audience().clear();
    sim.server.database.setBroken(true);
    ann.walkTo(sim.markerLocation(ann, "middle"));
    sim.platform.tick(50);
    assertThat(ann.audience().keys()).isEmpty();

    sim.server.database.setBroken(false);
    sim.advance(5);
    assertThat(ann.audience().keys()).containsExactly("dungeon.barrow.hall", "reward.coins");
  }

  @Test
  void statusShowsTheRunAndItsWave() {
    DungeonTestServer sim = new DungeonTestServer(TestDungeons.FULL_RUN);
    SimPlayer ann = sim.enter("Ann").op();
    sim.walkToMarker(ann, "middle");
    ann.audience().clear();
    Stream.of("status", "sessions", "list").forEach(word -> sim.run(ann, "dungeon " + word));

    List<String> lines =
        ann.audience().chat().stream()
            .map(line -> PlainTextComponentSerializer.plainText().serialize(ann.render(line)))
            .toList();
    assertThat(lines)
        .contains(
            "crypt run " + sim.runOf(ann).id(),
            "Wave 1 of 1: 2 to defeat",
            "Runs: 1",
            "crypt (test:crypt) Common; timed, rogue-like")
        .noneMatch(line -> line.contains("<") || line.contains("dungeon."));
  }
}
