package dev.sojourn.formats.jigsaw.random;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class VanillaRandomTest {
  @Property(seed = "1", tries = 200)
  void drawsWhatTheJdkDraws(@ForAll long seed, @ForAll @IntRange(min = 1) int bound) {
    VanillaRandom ours = new VanillaRandom(seed);
    Random jdk = new Random(seed);
    List<Integer> values = IntStream.range(0, 9).boxed().toList();
    List<Integer> shuffled = new ArrayList<>(values);

    assertThat(ours.nextInt(bound)).isEqualTo(jdk.nextInt(bound));
    assertThat(ours.nextLong()).isEqualTo(jdk.nextLong());
    Collections.shuffle(shuffled, jdk);
    assertThat(ours.shuffled(values)).isEqualTo(shuffled);
    Collections.shuffle(shuffled, jdk);
    ours.skipShuffle(values.size());
    assertThat(ours.nextFloat()).isEqualTo(jdk.nextFloat());
  }
}
