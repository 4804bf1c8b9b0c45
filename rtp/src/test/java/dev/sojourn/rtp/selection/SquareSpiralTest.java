package dev.sojourn.rtp.selection;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class SquareSpiralTest {
  private static final int WORLD_EDGE = 30_000;

  @Property(seed = "1")
  void aCellIsFoundAgainFromItsNumber(
      @ForAll @IntRange(min = -WORLD_EDGE, max = WORLD_EDGE) int x,
      @ForAll @IntRange(min = -WORLD_EDGE, max = WORLD_EDGE) int z) {
    long number = SquareSpiral.number(x, z);

    assertThat(new int[] {SquareSpiral.x(number), SquareSpiral.z(number)}).containsExactly(x, z);
  }

  @Example
  void everyNumberIsACellBesideTheOneBefore() {
    for (long number = 1; number < 2_000; number++) {
      int x = SquareSpiral.x(number);
      int z = SquareSpiral.z(number);

      assertThat(SquareSpiral.number(x, z)).isEqualTo(number);
      assertThat(
              Math.abs(x - SquareSpiral.x(number - 1)) + Math.abs(z - SquareSpiral.z(number - 1)))
          .isOne();
    }
  }
}
