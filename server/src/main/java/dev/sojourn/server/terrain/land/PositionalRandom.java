package dev.sojourn.server.terrain.land;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.List;

/**
 * A random source seeded by the world's seed, a purpose and a position, so that every chunk that
 * asks gets the same sequence.
 */
public final class PositionalRandom {
  private static final long GOLDEN_GAMMA = 0x9E37_79B9_7F4A_7C15L;

  private long state;

  private PositionalRandom(long state) {
    this.state = state;
  }

  public static PositionalRandom at(long seed, String purpose, int x, int z) {
    return new PositionalRandom(mix(mix(mix(seed, purpose.hashCode()), x), z));
  }

  /** The next random long, to seed something else. */
  public long seed() {
    state += GOLDEN_GAMMA;
    return HashCommon.murmurHash3(state);
  }

  /** Both ends are included. */
  public int between(int low, int high) {
    return low + Math.floorMod(seed(), high - low + 1);
  }

  public boolean chance(double probability) {
    return (seed() >>> 11) * 0x1p-53 < probability;
  }

  public <T> T pick(List<T> choices) {
    return choices.get(between(0, choices.size() - 1));
  }

  private static long mix(long hash, int value) {
    return HashCommon.murmurHash3(hash + GOLDEN_GAMMA * (value + 1L));
  }
}
