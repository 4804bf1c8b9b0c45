package dev.sojourn.minestom.movement;

import net.minestom.server.collision.BoundingBox;
import net.minestom.server.coordinate.Point;

/** An axis-aligned box in world coordinates. */
record MovementBox(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
  /** A block's box, placed in a cell. */
  static MovementBox of(BoundingBox box, int x, int y, int z) {
    return new MovementBox(
        x + box.minX(),
        y + box.minY(),
        z + box.minZ(),
        x + box.maxX(),
        y + box.maxY(),
        z + box.maxZ());
  }

  /** The smallest box that holds a body with its feet at either point. */
  static MovementBox around(Point a, Point b, double halfWidth, double height) {
    return new MovementBox(
        Math.min(a.x(), b.x()) - halfWidth,
        Math.min(a.y(), b.y()),
        Math.min(a.z(), b.z()) - halfWidth,
        Math.max(a.x(), b.x()) + halfWidth,
        Math.max(a.y(), b.y()) + height,
        Math.max(a.z(), b.z()) + halfWidth);
  }

  /** Moves every face outwards, or inwards for a negative amount. */
  MovementBox grow(double by) {
    return new MovementBox(minX - by, minY - by, minZ - by, maxX + by, maxY + by, maxZ + by);
  }

  MovementBox withY(double min, double max) {
    return new MovementBox(minX, min, minZ, maxX, max, maxZ);
  }

  boolean intersects(MovementBox other) {
    return minY < other.maxY && maxY > other.minY && overlapsFromAbove(other);
  }

  boolean overlapsFromAbove(MovementBox other) {
    return minX < other.maxX && maxX > other.minX && minZ < other.maxZ && maxZ > other.minZ;
  }

  boolean intersectsCell(int x, int y, int z) {
    return minX < x + 1 && maxX > x && minY < y + 1 && maxY > y && minZ < z + 1 && maxZ > z;
  }
}
