package dev.sojourn.formats.block;

import net.kyori.adventure.nbt.CompoundBinaryTag;
import org.jspecify.annotations.Nullable;

/** Receives the blocks of something that is being built, at world coordinates. */
@FunctionalInterface
public interface BlockSink {
  /** Sets one block. {@code data} is its block entity, if it has one. */
  void set(int x, int y, int z, BlockState state, @Nullable CompoundBinaryTag data);

  /** Sets a block that has no block entity. */
  default void set(int x, int y, int z, BlockState state) {
    set(x, y, z, state, null);
  }
}
