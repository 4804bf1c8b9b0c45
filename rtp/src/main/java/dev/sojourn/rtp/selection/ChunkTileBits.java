package dev.sojourn.rtp.selection;

import dev.sojourn.rtp.shape.PlacedShape;
import java.util.Arrays;

/**
 * A square of 64 by 64 chunks, as one {@code long} for each z with one bit for each x. A tile is a
 * bare array, as there can be a quarter of a million; uniform ones share {@link #NONE} and {@link
 * #ALL}, which are never written.
 */
final class ChunkTileBits {
  static final int SHIFT = 6;
  static final int SIDE = 1 << SHIFT;
  static final long[] NONE = new long[SIDE];
  static final long[] ALL = new long[SIDE];

  static {
    Arrays.fill(ALL, -1);
  }

  private ChunkTileBits() {}

  /** The place on the spiral of the tile that holds a chunk. */
  static long containing(int chunkX, int chunkZ) {
    return SquareSpiral.number(chunkX >> SHIFT, chunkZ >> SHIFT);
  }

  static int minChunkX(long tile) {
    return SquareSpiral.x(tile) << SHIFT;
  }

  static int minChunkZ(long tile) {
    return SquareSpiral.z(tile) << SHIFT;
  }

  static int row(int chunkZ) {
    return chunkZ & (SIDE - 1);
  }

  static long bit(int chunkX) {
    return 1L << (chunkX & (SIDE - 1));
  }

  /** The chunks of {@code rows} that are inside the outline. */
  static long[] clip(long tile, long[] rows, PlacedShape outline) {
    int x = minChunkX(tile);
    int z = minChunkZ(tile);
    if (outline.isUniform(x, z, SIDE)) {
      return outline.containsChunk(x, z) ? rows : NONE;
    }
    long[] clipped = rows.clone();
    clearOutside(clipped, outline, x, z, SIDE);
    return shared(clipped);
  }

  /** The shared array for a uniform tile; any other as it is. */
  static long[] shared(long[] rows) {
    if (Arrays.equals(rows, ALL)) {
      return ALL;
    }
    return isEmpty(rows) ? NONE : rows;
  }

  static boolean isEmpty(long[] rows) {
    return Arrays.equals(rows, NONE);
  }

  /** How many chunks are in {@code land} and not in {@code bad}. */
  static int count(long[] land, long[] bad) {
    if (Arrays.equals(land, ALL) && isEmpty(bad)) {
      return SIDE * SIDE;
    }
    int count = 0;
    for (int row = 0; row < SIDE; row++) {
      count += Long.bitCount(land[row] & ~bad[row]);
    }
    return count;
  }

  /** Which of the chunks that {@link #count} counts has that rank, as {@code 64z + x}. */
  static int select(long[] land, long[] bad, int rank) {
    int left = rank;
    for (int row = 0; ; row++) {
      long open = land[row] & ~bad[row];
      int here = Long.bitCount(open);
      if (left < here) {
        return row << SHIFT | Long.numberOfTrailingZeros(Long.expand(1L << left, open));
      }
      left -= here;
    }
  }

  /** Quarters the square until each part is uniform, so the work follows the outline's edge. */
  private static void clearOutside(long[] rows, PlacedShape outline, int x, int z, int side) {
    if (!outline.isUniform(x, z, side)) {
      int half = side / 2;
      for (int part = 0; part < 4; part++) {
        clearOutside(rows, outline, x + (part & 1) * half, z + (part >> 1) * half, half);
      }
    } else if (!outline.containsChunk(x, z)) {
      long columns = (-1L >>> (SIDE - side)) * bit(x);
      for (int dz = 0; dz < side; dz++) {
        rows[row(z + dz)] &= ~columns;
      }
    }
  }
}
