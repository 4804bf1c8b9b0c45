package dev.sojourn.platform;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkPos;

/**
 * A point in a world, and a direction to look in.
 *
 * @param world a {@link World#id}
 */
public record Location(String world, double x, double y, double z, float yaw, float pitch) {
  /** Standing in the middle of the block {@code feet}. */
  public static Location standingIn(String world, BlockPos feet) {
    return new Location(world, feet.x() + 0.5, feet.y(), feet.z() + 0.5, 0, 0);
  }

  public BlockPos block() {
    return BlockPos.containing(x, y, z);
  }

  public ChunkPos chunk() {
    return block().chunk();
  }

  public Location plus(double dx, double dy, double dz) {
    return new Location(world, x + dx, y + dy, z + dz, yaw, pitch);
  }

  public Location facing(float yaw, float pitch) {
    return new Location(world, x, y, z, yaw, pitch);
  }

  /** In blocks; infinite between worlds. */
  public double distanceTo(Location other) {
    if (!world.equals(other.world)) {
      return Double.POSITIVE_INFINITY;
    }
    double dx = x - other.x;
    double dy = y - other.y;
    double dz = z - other.z;
    return Math.sqrt(dx * dx + dy * dy + dz * dz);
  }
}
