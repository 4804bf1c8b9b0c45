package dev.sojourn.dungeons;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.common.sim.SimPlayer;
import dev.sojourn.dungeons.layout.DungeonLayout;
import dev.sojourn.dungeons.state.RunEnding;
import dev.sojourn.gameplay.sim.SimGameServer;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Resuming a stored run after its pack was edited while the server was down. */
class EditedRoomResumeTest {
  private static final String DUNGEON =
      """
      {structure: {start_pool: 'test:store'}, requirements: {cost: 7}, scripts: [
        {id: gift, trigger: player_entered, actions: [{type: reward, items: [{item: diamond, count: 10}]}]}]}\
      """;
  private static final String ROW = "S.C..K";

  private final DungeonTestServer first =
      new DungeonTestServer(new SimGameServer(), content(DUNGEON, ROW));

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
    assertEndedCleanly(new DungeonTestServer(first.server.restart(), content(DUNGEON, row)));
  }

  @Test
  void renamingAScriptThatHasRunEndsTheRunAndRefundsIt() {
    assertEndedCleanly(
        new DungeonTestServer(
            first.server.restart(), content(DUNGEON.replace("gift", "present"), ROW)));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aChestStaysEmptyHoweverLongTheServerWasDown(boolean storedByFirstRelease) {
    SimGameServer stopped = first.server.restart();
    if (storedByFirstRelease) {
      StoredRunDowngrader.asFirstRelease(stopped.database);
    }
    stopped.platform.clock().advance(Duration.ofDays(400));

    assertResumes(new DungeonTestServer(stopped, content(DUNGEON, ROW)));
  }

  @Test
  void aRunFromAnEarlierVersionResumesAndThenDetectsEditedRooms() {
    SimGameServer stopped = first.server.restart();
    StoredRunDowngrader.asFirstRelease(stopped.database);
    DungeonTestServer upgraded = new DungeonTestServer(stopped, content(DUNGEON, ROW));
    SimPlayer ann = assertResumes(upgraded);

    DungeonTestServer edited =
        new DungeonTestServer(upgraded.server.restart(), content(DUNGEON, "S..C.K"));
    edited.advance(1);

    assertThat(edited.runOf(ann).ending()).contains(RunEnding.BROKEN);
  }

  private static SimPlayer assertResumes(DungeonTestServer sim) {
    SimPlayer ann = sim.join("Ann");
    sim.advance(5);
    openChest(sim, ann);
    assertThat(ann.audience().keys()).endsWith("dungeon.script.chest-emptied");
    assertThat(diamonds(ann)).isEqualTo(11);
    return ann;
  }

  private static void assertEndedCleanly(DungeonTestServer sim) {
    SimPlayer ann = sim.join("Ann");
    sim.advance(10);
    sim.assertBackAtTheGateway(ann);
    assertThat(ann.audience().keys()).contains("dungeon.ending.broken");
    assertThat(diamonds(ann)).isEqualTo(11);
    assertThat(sim.coins(ann)).isEqualTo(7);
    sim.assertNothingIsLeft();
  }

  private static void openChest(DungeonTestServer sim, SimPlayer player) {
    DungeonLayout layout = sim.blueprint(player);
    layout
        .bounds()
        .positions()
        .filter(pos -> layout.blocks().lootTableAt(pos).isPresent())
        .forEach(player::useBlock);
    sim.advance(10);
  }

  private static int diamonds(SimPlayer player) {
    return player.inventory().count(item -> true);
  }

  private static DungeonContent content(String dungeon, String row) {
    String loot =
        TestDungeons.json("{pools: [{rolls: 1, entries: [{type: item, name: diamond}]}]}");
    return TestDungeons.read(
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
                TestDungeons.poolOf("test:store"),
                "loot_table/one.json",
                loot,
                "loot_table/other.json",
                loot))
        .value();
  }
}
