package dev.sojourn.formats.block;

/**
 * Read access to the blocks of one chunk. Stored and live chunks both implement it, so the same
 * code can check either. Only the low four bits of x and z count, so world coordinates work as they
 * are.
 *
 * <p>Use a view only on the thread that received it.
 */
public interface ChunkView {
  ChunkPos pos();

  /** The lowest y that can hold a block. */
  int minY();

  /** The highest y that can hold a block. */
  int maxY();

  /** The block there; air above and below the world. */
  BlockState block(int x, int y, int z);

  /** The biome's id, with its namespace. A y outside the world reads as the nearest one inside. */
  String biome(int x, int y, int z);

  /** A y above which the column is all air. It may be too high, and is never too low. */
  int topY(int x, int z);

  /**
   * Skips over identical blocks in a column, from {@code fromY} up or down towards {@code toY}, and
   * returns the last y known to hold the same block. It may stop before the block changes: it is
   * only a shortcut for searches.
   */
  default int runEnd(int x, int z, int fromY, int toY) {
    return fromY;
  }

  /** True only if every block is air. A view that cannot tell cheaply returns false. */
  default boolean isKnownEmpty() {
    return false;
  }
}
