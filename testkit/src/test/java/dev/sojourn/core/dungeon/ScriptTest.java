package dev.sojourn.core.dungeon;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.testkit.sim.SimPlayer;
import java.util.List;
import java.util.stream.Stream;
import net.kyori.adventure.text.serializer.plain.PlainTextComponentSerializer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScriptTest {
  private static final String PAY = "actions: [{type: reward, coins: 1}]";

  @ParameterizedTest
  @CsvSource({
    "'replay_mode: once_per_session', 1",
    "'replay_mode: cooldown, cooldown_ticks: 60', 4",
    "'replay_mode: repeatable', 10"
  })
  void aTickScriptRunsAsOftenAsItsReplayModeAllows(String replay, long times) {
    Delve delve =
        new Delve(Crypt.with("", "{id: wage, trigger: tick, " + replay + ", " + PAY + "}"));
    SimPlayer ann = delve.enter("Ann");
    long started = delve.sessionOf(ann).timeline().startedAt();
    delve.platform.tickUntil(() -> delve.server.time.now() == started + 210);

    assertThat(delve.coins(ann)).isEqualTo(times);
  }

  @Test
  void anActionThatRepeatsHasAtMost32FightsGoingAndHoldsUpNoOther() {
    Delve delve =
        new Delve(
            Crypt.with(
                "",
                """
                {id: swarm, trigger: tick, replay_mode: repeatable,
                 actions: [{marker: entry, waves: [{entries: [{entity: husk}]}]}]}
                """));
    SimPlayer ann = delve.enter("Ann");
    delve.pass(20 * 40);
    assertThat(delve.sessionOf(ann).progress().hazards()).hasSize(32);

    delve.visit(ann, "middle");
    assertThat(delve.sessionOf(ann).progress().hazards()).hasSize(33);

    delve.slayAll(ann);
    delve.pass(20 * 40);
    assertThat(delve.sessionOf(ann).progress().hazards()).hasSize(33);
  }

  @Test
  void aCooldownIsRememberedAcrossACrash() {
    Delve delve =
        new Delve(
            Crypt.with(
                "",
                "{id: wage, trigger: tick, replay_mode: cooldown, cooldown_ticks: 300, "
                    + PAY
                    + "}"));
    delve.enter("Ann");
    delve.pass(30);

    Delve next = delve.crash();
    SimPlayer ann = next.join("Ann");
    next.pass(200);
    assertThat(next.coins(ann)).isEqualTo(1);
    next.pass(120);
    assertThat(next.coins(ann)).isEqualTo(2);
  }

  @Test
  void aTriggerFiresOnEachEntryAndNotWhileAPlayerStays() {
    Delve delve = new Delve(Crypt.areas("replay_mode: repeatable, " + PAY, "actions: []"));
    SimPlayer ann = delve.enter("Ann");
    delve.visit(ann, "middle");
    delve.pass(50);
    assertThat(delve.coins(ann)).isEqualTo(1);

    delve.visit(ann, "start");
    delve.visit(ann, "middle");
    delve.pass(5);
    assertThat(delve.coins(ann)).isEqualTo(2);
  }

  @Test
  void aTriggerThatNeedsSightDoesNotFireThroughAGate() {
    Delve delve = new Delve(Crypt.areas("actions: []", "replay_mode: repeatable, " + PAY));
    SimPlayer ann = delve.enter("Ann");
    delve.visit(ann, "porch");
    delve.pass(50);
    assertThat(delve.where(ann).distanceTo(delve.place(ann, "end"))).isLessThan(4);
    assertThat(delve.coins(ann)).isZero();

    delve.visit(ann, "end");
    delve.pass(50);
    assertThat(delve.coins(ann)).as("it fires while a player is present").isGreaterThanOrEqualTo(5);
  }

  @Test
  void aNamedHazardIsWaitedForAloneAndAnUnnamedTriggerWaitsForTheLast() {
    Delve delve =
        new Delve(
            Crypt.with(
                "",
                """
                {id: both, trigger: session_started, actions: [
                  {marker: nook, waves: [{entries: [{entity: husk}]}]},
                  {name: far, marker: porch, waves: [{entries: [{entity: zombie}]}]}]}\
                """,
                "{id: one, trigger: hazard_cleared, hazard: nook, actions: [{type: reward, coins: 20}]}"));
    SimPlayer ann = delve.enter("Ann");
    delve.pass(5);
    delve.mobs().stream()
        .filter(mob -> mob.spec().type().endsWith("husk"))
        .forEach(mob -> mob.killedBy(ann));
    delve.pass(5);
    assertThat(delve.coins(ann)).isEqualTo(20);

    delve.slayAll(ann);
    delve.pass(5);
    assertThat(delve.coins(ann)).isEqualTo(25);
  }

  @Test
  void anOffsetCountsFromTheMarkerOrElseFromTheOrigin() {
    Delve delve =
        new Delve(
            Crypt.with(
                "",
                """
                {id: ways, trigger: player_entered, actions: [
                  {type: spawn_return_portal, offset: [1, 2, 3]},
                  {type: spawn_return_portal, marker: nook, offset: [0, 1, 0]}]}\
                """));
    SimPlayer ann = delve.enter("Ann");

    assertThat(delve.sessionOf(ann).progress().portals())
        .containsExactly(new BlockPos(1, 98, 3), delve.place(ann, "nook").block().above());
  }

  @Test
  void nothingIsAnnouncedOrPaidUntilItIsDurable() {
    Delve delve =
        new Delve(
            Crypt.areas(
                "actions: [{type: message, message_key: dungeon.barrow.hall}, {type: reward, coins: 1}]",
                "actions: []"));
    SimPlayer ann = delve.enter("Ann");
    ann.audience().clear();
    delve.server.database.setBroken(true);
    ann.walkTo(delve.place(ann, "middle"));
    delve.platform.tick(50);
    assertThat(ann.audience().keys()).isEmpty();

    delve.server.database.setBroken(false);
    delve.pass(5);
    assertThat(ann.audience().keys()).containsExactly("dungeon.barrow.hall", "reward.coins");
  }

  @Test
  void statusShowsTheRunAndItsWave() {
    Delve delve = new Delve(Crypt.JOURNEY);
    SimPlayer ann = delve.enter("Ann").op();
    delve.visit(ann, "middle");
    ann.audience().clear();
    Stream.of("status", "sessions", "list").forEach(word -> delve.run(ann, "dungeon " + word));

    List<String> lines =
        ann.audience().chat().stream()
            .map(line -> PlainTextComponentSerializer.plainText().serialize(ann.render(line)))
            .toList();
    assertThat(lines)
        .contains(
            "crypt run " + delve.sessionOf(ann).id(),
            "Wave 1 of 1: 2 to defeat",
            "Runs: 1",
            "crypt (test:crypt) Common; timed, rogue-like")
        .noneMatch(line -> line.contains("<") || line.contains("dungeon."));
  }
}
