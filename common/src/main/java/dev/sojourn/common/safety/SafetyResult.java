package dev.sojourn.common.safety;

import dev.sojourn.formats.block.BlockPos;

/** The result of checking a spot, a column or a chunk for a safe place to stand. */
public sealed interface SafetyResult {
  /** A player can stand at the centre of the block {@code feet}, which lies in {@code biome}. */
  record Safe(BlockPos feet, String biome) implements SafetyResult {}

  record Rejected(UnsafeCause cause) implements SafetyResult {}
}
