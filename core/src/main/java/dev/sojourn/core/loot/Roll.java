package dev.sojourn.core.loot;

import java.util.random.RandomGenerator;

/** One rolling of a table, with those inside it. Its work is bounded, since it runs on the tick. */
final class Roll {
  static final int MAX_DRAWS = 256;

  private final RandomGenerator random;
  private int draws;

  Roll(RandomGenerator random) {
    this.random = random;
  }

  RandomGenerator random() {
    return random;
  }

  /** Returns whether another draw may be made. */
  boolean spend() {
    return draws++ < MAX_DRAWS;
  }
}
