package dev.sojourn.formats.block;

import java.util.stream.Stream;

/** The position of one block. */
public record BlockPos(int x, int y, int z) {
  public static final BlockPos ORIGIN = new BlockPos(0, 0, 0);

  /** The block that holds a point, at negative coordinates too. */
  public static BlockPos containing(double x, double y, double z) {
    return new BlockPos((int) Math.floor(x), (int) Math.floor(y), (int) Math.floor(z));
  }

  public BlockPos plus(int dx, int dy, int dz) {
    return new BlockPos(x + dx, y + dy, z + dz);
  }

  public BlockPos plus(BlockPos offset) {
    return plus(offset.x, offset.y, offset.z);
  }

  public BlockPos minus(BlockPos offset) {
    return plus(-offset.x, -offset.y, -offset.z);
  }

  public BlockPos above() {
    return plus(0, 1, 0);
  }

  public BlockPos below() {
    return plus(0, -1, 0);
  }

  /** The six blocks that share a face with it. */
  public Stream<BlockPos> neighbours() {
    return Stream.of(
        below(), above(), plus(-1, 0, 0), plus(1, 0, 0), plus(0, 0, -1), plus(0, 0, 1));
  }

  public ChunkPos chunk() {
    return ChunkPos.containing(x, z);
  }

  public double distanceTo(BlockPos other) {
    double dx = (double) x - other.x;
    double dy = (double) y - other.y;
    double dz = (double) z - other.z;
    return Math.sqrt(dx * dx + dy * dy + dz * dz);
  }

  @Override
  public String toString() {
    return x + "," + y + "," + z;
  }
}
