package dev.sojourn.formats.block;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LegacyIdUpgraderTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      textBlock =
          """
          grass                                 > short_grass
          grass_path                            > dirt_path
          chain[axis=x]                         > iron_chain[axis=x]
          wall_sign[facing=east]                > oak_wall_sign[facing=east]
          cauldron[level=0]                     > cauldron
          cauldron[level=2]                     > water_cauldron[level=2]
          brick_wall[east=true,up=true,west=false] > brick_wall[east=low,up=true,west=none]
          jigsaw[facing=down]                   > jigsaw[orientation=down_south]
          creaking_heart[active=true]           > creaking_heart[creaking_heart_state=awake]
          mod:grass                             > mod:grass
          mod:hedge_wall[east=true]             > mod:hedge_wall[east=true]
          """)
  void anOldBlockBecomesTodaysAndThenStays(String saved, String today) {
    BlockState current = BlockState.parse(today);

    assertThat(LegacyIdUpgrader.current(BlockState.parse(saved))).isEqualTo(current);
    assertThat(LegacyIdUpgrader.current(current)).isEqualTo(current);
  }

  @Test
  void aStoneSlabIsSmoothOnlyIfSavedBefore114() {
    BlockState slab = BlockState.of("stone_slab");

    assertThat(LegacyIdUpgrader.current(slab, 1631)).isEqualTo(BlockState.of("smooth_stone_slab"));
    assertThat(LegacyIdUpgrader.current(slab, 1952)).isEqualTo(slab);
  }

  @ParameterizedTest
  @CsvSource({
    "chain, minecraft:iron_chain",
    "minecraft:grass, minecraft:short_grass",
    "scute, minecraft:turtle_scute",
    "rose_red, minecraft:red_dye",
    "pottery_shard_arms_up, minecraft:arms_up_pottery_sherd",
    "heart_pottery_shard, minecraft:heart_pottery_sherd",
    "bread, minecraft:bread",
    "mod:chain, mod:chain"
  })
  void anItemGetsTodaysId(String saved, String today) {
    assertThat(LegacyIdUpgrader.item(saved)).isEqualTo(today);
  }
}
