package dev.sojourn.formats.block;

import java.util.ArrayList;
import java.util.List;

/** The position of a chunk: a column of 16 by 16 blocks. */
public record ChunkPos(int x, int z) {
  public static ChunkPos containing(int blockX, int blockZ) {
    return new ChunkPos(blockX >> 4, blockZ >> 4);
  }

  public static ChunkPos ofKey(long key) {
    return new ChunkPos((int) key, (int) (key >> 32));
  }

  /** Both coordinates in one number, packed as the game does: x low, z high. */
  public long key() {
    return (x & 0xFFFF_FFFFL) | ((long) z << 32);
  }

  public int minBlockX() {
    return x << 4;
  }

  public int minBlockZ() {
    return z << 4;
  }

  /** The square of chunks that reaches {@code radius} chunks from this one, itself included. */
  public List<ChunkPos> around(int radius) {
    List<ChunkPos> square = new ArrayList<>();
    for (int dz = -radius; dz <= radius; dz++) {
      for (int dx = -radius; dx <= radius; dx++) {
        square.add(new ChunkPos(x + dx, z + dz));
      }
    }
    return square;
  }

  @Override
  public String toString() {
    return x + "," + z;
  }
}
