package dev.sojourn.core.dungeon.simulate;

import dev.sojourn.formats.block.BlockPos;

/**
 * Where the simulated player stands, climbs or swims: always over the middle of a block.
 *
 * @param height of the feet, in sixteenths of a block
 */
record Stance(int x, int height, int z) {
  static Stance in(BlockPos feet) {
    return new Stance(feet.x(), feet.y() * Cell.HEIGHT, feet.z());
  }

  /** The block that the feet are in. */
  BlockPos feet() {
    return new BlockPos(x, y(), z);
  }

  int y() {
    return Math.floorDiv(height, Cell.HEIGHT);
  }

  Stance at(int newHeight) {
    return new Stance(x, newHeight, z);
  }

  Stance towards(Lane side) {
    return new Stance(x + side.dx, height, z + side.dz);
  }

  /** To the middle of a block's underside, in blocks. */
  double distanceTo(BlockPos pos) {
    double dx = x - pos.x();
    double dy = (double) height / Cell.HEIGHT - pos.y();
    double dz = z - pos.z();
    return Math.sqrt(dx * dx + dy * dy + dz * dz);
  }
}
