package dev.sojourn.core.rtp.select;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class SpiralTest {
  private static final int WORLD_EDGE = 30_000;

  @Property(seed = "1")
  void aCellIsFoundAgainFromItsNumber(
      @ForAll @IntRange(min = -WORLD_EDGE, max = WORLD_EDGE) int x,
      @ForAll @IntRange(min = -WORLD_EDGE, max = WORLD_EDGE) int z) {
    long number = Spiral.number(x, z);

    assertThat(new int[] {Spiral.x(number), Spiral.z(number)}).containsExactly(x, z);
  }

  @Example
  void everyNumberIsACellBesideTheOneBefore() {
    for (long number = 1; number < 2_000; number++) {
      int x = Spiral.x(number);
      int z = Spiral.z(number);

      assertThat(Spiral.number(x, z)).isEqualTo(number);
      assertThat(Math.abs(x - Spiral.x(number - 1)) + Math.abs(z - Spiral.z(number - 1))).isOne();
    }
  }
}
