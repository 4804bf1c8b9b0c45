package dev.sojourn.formats.block;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BlockStateTest {
  @Test
  void readsTheCommandFormAndWritesItSorted() {
    assertThat(BlockState.parse("oak_stairs[half=top, facing=east]"))
        .hasToString("minecraft:oak_stairs[facing=east,half=top]");
  }

  @Test
  void ignoresADoubledClosingBracketAsTheGameDoes() {
    assertThat(BlockState.parse("acacia_fence[east=true]]"))
        .isEqualTo(BlockState.of("acacia_fence").with("east", "true"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "[a=b]", "stone[a=b", "stone]", "stone[a]"})
  void refusesTextOfAnotherForm(String text) {
    assertThatIllegalArgumentException().isThrownBy(() -> BlockState.parse(text));
  }
}
