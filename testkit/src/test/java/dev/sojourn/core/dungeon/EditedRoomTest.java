package dev.sojourn.core.dungeon;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.core.dungeon.layout.Blueprint;
import dev.sojourn.core.dungeon.session.Ending;
import dev.sojourn.testkit.sim.SimPlayer;
import dev.sojourn.testkit.sim.SimServer;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Resuming a stored run after its pack was edited while the server was down. */
class EditedRoomTest {
  private static final String DUNGEON =
      """
      {structure: {start_pool: 'test:store'}, requirements: {cost: 7}, scripts: [
        {id: gift, trigger: player_entered, actions: [{type: reward, items: [{item: diamond, count: 10}]}]}]}\
      """;
  private static final String ROW = "S.C..K";

  private final Delve first = new Delve(new SimServer(), content(DUNGEON, ROW));

  @BeforeEach
  void enterAndOpenTheChest() {
    SimPlayer ann = first.join("Ann");
    first.setCoins(ann, 7);
    openChest(first, first.enter(ann));
    assertThat(diamonds(ann)).isEqualTo(11);
  }

  @ParameterizedTest
  @ValueSource(strings = {"S..C.K", "S#C..K", "S.C.K.", "S.D..K"})
  void aMovedChestANewWallAMovedMarkerOrOtherLootEndsTheRunAndRefundsIt(String row) {
    assertEndedCleanly(new Delve(first.server.restart(), content(DUNGEON, row)));
  }

  @Test
  void soDoesRenamingAScriptThatHasRun() {
    assertEndedCleanly(
        new Delve(first.server.restart(), content(DUNGEON.replace("gift", "present"), ROW)));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aChestStaysEmptyHoweverLongTheServerWasDown(boolean storedByFirstRelease) {
    SimServer stopped = first.server.restart();
    if (storedByFirstRelease) {
      StoredRuns.asFirstRelease(stopped.database);
    }
    stopped.platform.clock().advance(Duration.ofDays(400));

    assertGoesOn(new Delve(stopped, content(DUNGEON, ROW)));
  }

  @Test
  void aRunThatAnEarlierVersionStoredGoesOnAndIsThenHeldToItsRooms() {
    SimServer stopped = first.server.restart();
    StoredRuns.asFirstRelease(stopped.database);
    Delve upgraded = new Delve(stopped, content(DUNGEON, ROW));
    SimPlayer ann = assertGoesOn(upgraded);

    Delve edited = new Delve(upgraded.server.restart(), content(DUNGEON, "S..C.K"));
    edited.pass(1);

    assertThat(edited.sessionOf(ann).ending()).contains(Ending.BROKEN);
  }

  private static SimPlayer assertGoesOn(Delve delve) {
    SimPlayer ann = delve.join("Ann");
    delve.pass(5);
    openChest(delve, ann);
    assertThat(ann.audience().keys()).endsWith("dungeon.script.chest-emptied");
    assertThat(diamonds(ann)).isEqualTo(11);
    return ann;
  }

  private static void assertEndedCleanly(Delve delve) {
    SimPlayer ann = delve.join("Ann");
    delve.pass(10);
    delve.assertBackAtTheGateway(ann);
    assertThat(ann.audience().keys()).contains("dungeon.ending.broken");
    assertThat(diamonds(ann)).isEqualTo(11);
    assertThat(delve.coins(ann)).isEqualTo(7);
    delve.assertNothingIsLeft();
  }

  private static void openChest(Delve delve, SimPlayer player) {
    Blueprint layout = delve.blueprint(player);
    layout
        .bounds()
        .positions()
        .filter(pos -> layout.blocks().lootTableAt(pos).isPresent())
        .forEach(player::useBlock);
    delve.pass(10);
  }

  private static int diamonds(SimPlayer player) {
    return player.pockets().count(item -> true);
  }

  private static DungeonContent content(String dungeon, String row) {
    String loot = Crypt.json("{pools: [{rolls: 1, entries: [{type: item, name: diamond}]}]}");
    return Crypt.read(
            dungeon,
            Map.of(
                "structure/store.room.yml",
                """
                legend:
                  "#": stone_bricks
                  "S": {marker: entry}
                  "K": {marker: checkpoint radius=0}
                  "C": {block: chest, nbt: {LootTable: "test:one"}}
                  "D": {block: chest, nbt: {LootTable: "test:other"}}
                layers: ["######", "%s"]
                """
                    .formatted(row),
                "worldgen/template_pool/store.json",
                Crypt.poolOf("test:store"),
                "loot_table/one.json",
                loot,
                "loot_table/other.json",
                loot))
        .value();
  }
}
