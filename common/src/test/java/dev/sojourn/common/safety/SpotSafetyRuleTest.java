package dev.sojourn.common.safety;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.ChunkView;
import dev.sojourn.formats.block.WorldEnvironment;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.formats.fixture.TestChunkBuilder;
import dev.sojourn.platform.BlockTags;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpotSafetyRuleTest {
  private static final BlockPos FEET = new BlockPos(0, 65, 0);
  private static final BlockTags TAGS =
      tag ->
          Optional.ofNullable(
              Map.of("minecraft:ice", Set.of("minecraft:ice", "minecraft:blue_ice")).get(tag));

  private final SpotSafetyRule rule = SpotSafetyRule.standard();

  @ParameterizedTest
  @CsvSource({
    "grass_block, short_grass, air",
    "grass_block, sunflower, sunflower",
    "stone, snow[layers=1], cave_air",
    "oak_slab[type=top], air, torch",
    "stone_stairs[half=top], air, air"
  })
  void aWholeFloorWithRoomIsSafe(String floor, String feet, String head) {
    assertThat(rule.judge(stack(floor, feet, head), FEET))
        .isEqualTo(new SafetyResult.Safe(FEET, "minecraft:plains"));
  }

  @ParameterizedTest
  @CsvSource({
    "stone, water, lava, LAVA",
    "'oak_slab[type=top,waterlogged=true]', air, air, WATER",
    "stone, dead_tube_coral, air, WATER",
    "magma_block, air, air, HAZARD",
    "netherrack, fire, air, HAZARD",
    "stone, air, cobweb, HAZARD",
    "oak_leaves, snow, air, CANOPY",
    "red_mushroom_block, air, air, CANOPY",
    "air, air, air, NO_FLOOR",
    "oak_slab, air, air, NO_FLOOR",
    "soul_sand, air, air, NO_FLOOR",
    "oak_fence, air, air, NO_FLOOR",
    "barrier, air, air, NO_FLOOR",
    "mod:stone, air, air, NO_FLOOR",
    "stone, snow[layers=2], air, OBSTRUCTED",
    "stone, potted_oak_sapling, air, OBSTRUCTED",
    "stone, air, mod:air, OBSTRUCTED"
  })
  void anythingElseIsRejectedWithItsCause(
      String floor, String feet, String head, UnsafeCause cause) {
    assertThat(rule.judge(stack(floor, feet, head), FEET))
        .isEqualTo(new SafetyResult.Rejected(cause));
  }

  @Test
  void anOwnerAddsHazardsByNameTagAndState() {
    SpotSafetyRule strict =
        rule.withDangerousBlocks(List.of("Red Sand", "#ice", "redstone_ore[lit=true]"), TAGS);
    List<String> floors =
        List.of(
            "red_sand", "sand", "blue_ice", "redstone_ore[lit=true]", "redstone_ore[lit=false]");

    assertThat(floors).allMatch(floor -> rule.isFloor(BlockState.parse(floor)));
    assertThat(floors)
        .filteredOn(floor -> strict.isFloor(BlockState.parse(floor)))
        .containsExactly("sand", "redstone_ore[lit=false]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"#nothing", "campfire[lit", ""})
  void aHazardThatMeansNothingIsRefused(String entry) {
    assertThatThrownBy(() -> rule.withDangerousBlocks(List.of(entry), TAGS))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(entry);
  }

  @Test
  void theFingerprintFollowsWhatTheRulesMeanAndNotHowTheyAreWritten() {
    assertThat(rule.withDangerousBlocks(List.of("#ice"), TAGS).fingerprint())
        .isEqualTo(
            rule.withDangerousBlocks(List.of("minecraft:ice", "blue_ice"), TAGS).fingerprint())
        .isNotEqualTo(rule.fingerprint());
  }

  private static ChunkView stack(String floor, String feet, String head) {
    return TestChunkBuilder.empty(FEET.chunk(), WorldEnvironment.OVERWORLD)
        .block(0, 64, 0, floor)
        .block(0, 65, 0, feet)
        .block(0, 66, 0, head)
        .chunk();
  }
}
