package dev.sojourn.engine.simulation;

import java.util.List;
import java.util.SplittableRandom;

/** The single source of a simulation's random choices. */
record SimulationRandom(SplittableRandom random) {
  int below(int bound) {
    return random.nextInt(bound);
  }

  boolean oneIn(int odds) {
    return below(odds) == 0;
  }

  <T> T pick(List<T> choices) {
    return choices.get(below(choices.size()));
  }
}
