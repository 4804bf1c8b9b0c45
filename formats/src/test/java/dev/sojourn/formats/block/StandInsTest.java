package dev.sojourn.formats.block;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StandInsTest {
  @ParameterizedTest
  @CsvSource({
    "sulfur, sandstone",
    "potent_sulfur, stone",
    "polished_cinnabar_slab[type=top], granite_slab[type=top]",
    "stripped_poplar_log[axis=x], stripped_birch_log[axis=x]",
    "red_poplar_leaves, birch_leaves",
    "mod:marble, stone",
    "mod:marble_stairs[facing=east], stone_stairs[facing=east]",
    "mod:lush_grass[snowy=false], grass_block[snowy=false]",
    "mod:tall_dune_grass, short_grass",
    "mod:pine_fence_gate, oak_fence_gate"
  })
  void anUnknownBlockKeepsItsShapeOrElseIsSolid(String unknown, String shown) {
    assertThat(UnknownBlockFallbacks.of(BlockState.parse(unknown)))
        .isEqualTo(BlockState.parse(shown));
  }
}
