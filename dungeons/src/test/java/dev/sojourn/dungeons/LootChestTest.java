package dev.sojourn.dungeons;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sojourn.common.sim.SimPlayer;
import dev.sojourn.dungeons.layout.DungeonLayout;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.document.ConfigProblem;
import dev.sojourn.formats.document.ValueWithWarnings;
import dev.sojourn.gameplay.sim.SimGameServer;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Chests that name a loot table in their own data, as those of most packs do. */
class LootChestTest {
  private static final String DUNGEON = "{structure: {start_pool: 'test:store'}, %s}";
  private static final Map<String, String> FILES =
      Map.of(
          "structure/store.room.yml",
          """
          legend:
            "#": stone_bricks
            "S": {marker: entry}
            "C": {block: chest, nbt: {LootTable: "test:three"}}
            "L": {block: "chest[facing=north,type=left]", nbt: {LootTable: "test:three"}}
            "R": "chest[facing=north,type=right]"
            "P": gold_block
            "V": {block: hopper, nbt: {LootTable: "chests/simple_dungeon"}}
            "B": {block: dropper, nbt: {LootTable: "test:broken"}}
          layers: ["#######", "SCLRPVB"]
          """,
          "worldgen/template_pool/store.json",
          TestDungeons.poolOf(
              "test:store",
              """
              {processor_type: rule, rules: [{
                input_predicate: {predicate_type: block_match, block: gold_block},
                location_predicate: {predicate_type: always_true}, output_state: {Name: barrel},
                block_entity_modifier: {type: append_loot, loot_table: 'test:one'}}]}\
              """),
          "loot_table/three.json",
          TestDungeons.json("{pools: [{rolls: 3, entries: [{type: item, name: diamond}]}]}"),
          "loot_table/one.json",
          TestDungeons.json("{pools: [{rolls: 1, entries: [{type: item, name: diamond}]}]}"),
          "loot_table/broken.json",
          "{");

  private final ValueWithWarnings<DungeonContent> valueWithWarnings =
      TestDungeons.read(DUNGEON.formatted(""), FILES);

  @ParameterizedTest
  @CsvSource({
    "chest, '', 3",
    "chest, left, 3",
    "chest, right, 3",
    "barrel, '', 1",
    "hopper, '', 0",
    "dropper, '', 0"
  })
  void aBlocksOwnTableRollsOnceForEachMember(String kind, String half, int diamonds) {
    DungeonTestServer sim = new DungeonTestServer(new SimGameServer(), valueWithWarnings.value());
    SimPlayer ann = sim.enter("Ann");
    SimPlayer bob = sim.enter("Bob");
    DungeonLayout layout = sim.blueprint(ann);
    BlockPos block =
        layout
            .bounds()
            .positions()
            .filter(pos -> layout.blocks().blockAt(pos).id().equals("minecraft:" + kind))
            .filter(pos -> layout.blocks().blockAt(pos).property("type", "").equals(half))
            .findAny()
            .orElseThrow();

    for (SimPlayer player : List.of(ann, ann, bob)) {
      player.useBlock(block);
      sim.advance(10);
    }

    assertThat(List.of(ann, bob))
        .map(one -> one.inventory().count(item -> true))
        .containsOnly(diamonds);
    assertThat(ann.audience().keys())
        .endsWith(diamonds > 0 ? "dungeon.script.chest-emptied" : "dungeon.script.chest-empty");
  }

  @Test
  void aTableThatIsMissingOrBrokenIsOnlyAWarningUnlessTheDefinitionNamesIt() {
    assertThat(valueWithWarnings.warnings())
        .map(ConfigProblem::toString)
        .anyMatch(text -> text.contains("\"minecraft:chests/simple_dungeon\""))
        .anyMatch(text -> text.contains("broken.json"));
    assertThatThrownBy(
            () -> TestDungeons.read(DUNGEON.formatted("reward: {loot: 'test:broken'}"), FILES))
        .hasMessageContaining("broken.json");
  }
}
