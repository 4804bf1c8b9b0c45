package dev.sojourn.common.safety;

import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.ChunkView;
import org.jspecify.annotations.Nullable;

/**
 * Caches the traits of one chunk's block states. A search meets the same few states thousands of
 * times, and a palette returns the same object for each, so they are looked up by identity.
 */
final class ChunkTraitsCache {
  private static final int SLOTS = 32;

  final ChunkView chunk;

  private final SpotSafetyRule rule;
  private final @Nullable BlockState[] states = new BlockState[SLOTS];
  private final BlockTraits[] traits = new BlockTraits[SLOTS];

  ChunkTraitsCache(SpotSafetyRule rule, ChunkView chunk) {
    this.rule = rule;
    this.chunk = chunk;
  }

  @SuppressWarnings("ReferenceEquality") // An equal state that is another object only costs time.
  BlockTraits traits(int x, int y, int z) {
    BlockState state = chunk.block(x, y, z);
    int slot = state.hashCode() & (SLOTS - 1);
    if (states[slot] != state) {
      states[slot] = state;
      traits[slot] = rule.traits(state);
    }
    return traits[slot];
  }
}
