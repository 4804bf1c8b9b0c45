package dev.sojourn.rtp.selection;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;

/**
 * The chunks of one tile that are known to be bad. It does not depend on the region's outline, so
 * it stays valid when the region is resized.
 *
 * @param tile the tile's place on the spiral
 */
public record BadChunkTile(long tile, BitSet chunks) {
  /**
   * Reads what {@link #toBytes} wrote.
   *
   * @throws RuntimeException if the bytes are anything else
   */
  public static BadChunkTile fromBytes(byte[] bytes) {
    ByteBuffer buffer = ByteBuffer.wrap(bytes);
    long tile = buffer.getLong();
    if (buffer.remaining() != ChunkTileBits.SIDE * Long.BYTES) {
      throw new IllegalArgumentException("A tile of " + bytes.length + " bytes");
    }
    long[] rows = new long[ChunkTileBits.SIDE];
    buffer.asLongBuffer().get(rows);
    return new BadChunkTile(tile, BitSet.valueOf(rows));
  }

  public byte[] toBytes() {
    ByteBuffer buffer = ByteBuffer.allocate((1 + ChunkTileBits.SIDE) * Long.BYTES);
    buffer.asLongBuffer().put(tile).put(rows());
    return buffer.array();
  }

  long[] rows() {
    return Arrays.copyOf(chunks.toLongArray(), ChunkTileBits.SIDE);
  }
}
