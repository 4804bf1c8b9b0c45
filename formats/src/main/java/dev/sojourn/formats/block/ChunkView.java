package dev.sojourn.formats.block;

/**
 * The blocks of one chunk, to read. A chunk on disk and a live one both offer it, so one rule can
 * judge either. Only the low four bits of x and z count, so world coordinates work as they are.
 *
 * <p>A view belongs to the thread that it was handed to.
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
  int skyline(int x, int z);

  /**
   * A y on the way from one to the other, up or down, as far as which a column is all one block. It
   * may stop short of where the block changes: it only saves a search from asking for each.
   */
  default int runEnd(int x, int z, int fromY, int toY) {
    return fromY;
  }

  /** True only if every block is air. A view that cannot tell at once says false. */
  default boolean isKnownEmpty() {
    return false;
  }
}
