package dev.sojourn.gameplay.loot;

import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.random.RandomGenerator;

/**
 * The state of one roll of a table and its nested tables. It limits the draws, since rolls run on
 * the tick thread.
 */
final class LootRollContext {
  static final int MAX_DRAWS = 256;

  private final RandomGenerator random;
  private int draws;

  LootRollContext(RandomGenerator random) {
    this.random = random;
  }

  RandomGenerator random() {
    return random;
  }

  /** Returns whether another draw may be made. */
  boolean tryDraw() {
    return draws++ < MAX_DRAWS;
  }

  /** One of the options, by weight. Empty if none has any. */
  static <T> Optional<T> pick(List<T> options, ToIntFunction<T> weight, RandomGenerator random) {
    long total = options.stream().mapToLong(weight::applyAsInt).sum();
    long left = total > 0 ? random.nextLong(total) : 0;
    for (T option : options) {
      left -= weight.applyAsInt(option);
      if (left < 0) {
        return Optional.of(option);
      }
    }
    return Optional.empty();
  }
}
