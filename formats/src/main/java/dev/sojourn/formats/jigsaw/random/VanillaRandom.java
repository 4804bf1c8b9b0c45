package dev.sojourn.formats.jigsaw.random;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkPos;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Generates the same numbers as {@link java.util.Random}, without its atomic update. That matters
 * because a large layout takes millions of draws, and placing it seeds a generator for each block.
 */
public final class VanillaRandom {
  private static final long MULTIPLIER = 0x5DEECE66DL;
  private static final long MASK = (1L << 48) - 1;

  private long state;

  public VanillaRandom(long seed) {
    state = (seed ^ MULTIPLIER) & MASK;
  }

  /** The generator that lays out a structure which starts in a chunk. */
  public static VanillaRandom forChunk(long worldSeed, ChunkPos chunk) {
    VanillaRandom world = new VanillaRandom(worldSeed);
    return new VanillaRandom(
        (chunk.x() * world.nextLong()) ^ (chunk.z() * world.nextLong()) ^ worldSeed);
  }

  /** A generator that depends on a position alone. */
  public static VanillaRandom at(BlockPos pos) {
    return new VanillaRandom(hash(pos));
  }

  /** A generator that depends on a position and on the world. */
  public static VanillaRandom at(BlockPos pos, long worldSeed) {
    return new VanillaRandom(hash(pos) ^ new VanillaRandom(worldSeed).nextLong());
  }

  private static long hash(BlockPos pos) {
    int wrappedX = pos.x() * 3129871;
    long mixed = wrappedX ^ (pos.z() * 116129781L) ^ pos.y();
    return (mixed * mixed * 42317861L + mixed * 11L) >> 16;
  }

  /** From 0 inclusive to {@code bound} exclusive. */
  public int nextInt(int bound) {
    int bits = next(31);
    if ((bound & (bound - 1)) == 0) {
      return (int) ((bound * (long) bits) >> 31);
    }
    int value = bits % bound;
    while (bits - value + (bound - 1) < 0) {
      bits = next(31);
      value = bits % bound;
    }
    return value;
  }

  /** From {@code min} to {@code max}, both included. It draws even when they are equal. */
  public int between(int min, int max) {
    return min + nextInt(max - min + 1);
  }

  public long nextLong() {
    return ((long) next(32) << 32) + next(32);
  }

  public float nextFloat() {
    return next(24) / (float) (1 << 24);
  }

  public <T> T pick(List<T> choices) {
    return choices.get(nextInt(choices.size()));
  }

  /** A shuffled copy. */
  public <T> List<T> shuffled(List<T> values) {
    List<T> copy = new ArrayList<>(values);
    for (int last = copy.size() - 1; last > 0; last--) {
      Collections.swap(copy, last, nextInt(last + 1));
    }
    return copy;
  }

  /** Uses up the numbers that shuffling so many values would. */
  public void skipShuffle(int size) {
    for (int bound = size; bound > 1; bound--) {
      nextInt(bound);
    }
  }

  private int next(int bits) {
    state = (state * MULTIPLIER + 0xB) & MASK;
    return (int) (state >>> (48 - bits));
  }
}
