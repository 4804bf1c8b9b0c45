package dev.sojourn.minestom.reach;

import java.util.ArrayList;
import java.util.List;
import net.minestom.server.collision.BoundingBox;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.coordinate.Point;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.Entity;

/**
 * An axis-aligned box in the coordinates of a world. It holds plain numbers, because the movement
 * checks make many boxes for each move.
 */
public record WorldBox(
    double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
  public static WorldBox of(BoundingBox box, double x, double y, double z) {
    return new WorldBox(
        x + box.minX(),
        y + box.minY(),
        z + box.minZ(),
        x + box.maxX(),
        y + box.maxY(),
        z + box.maxZ());
  }

  public static WorldBox of(BoundingBox box, Point at) {
    return of(box, at.x(), at.y(), at.z());
  }

  public static WorldBox of(Entity entity) {
    return of(entity.getBoundingBox(), entity.getPosition());
  }

  /** The space of one block. */
  public static WorldBox of(BlockVec block) {
    return spanning(block, block.add(1, 1, 1));
  }

  public static WorldBox spanning(Point a, Point b) {
    return around(a, b, 0, 0);
  }

  /** The smallest box that holds a body with its feet at either point. */
  public static WorldBox around(Point a, Point b, double halfWidth, double height) {
    return new WorldBox(
        Math.min(a.x(), b.x()) - halfWidth,
        Math.min(a.y(), b.y()),
        Math.min(a.z(), b.z()) - halfWidth,
        Math.max(a.x(), b.x()) + halfWidth,
        Math.max(a.y(), b.y()) + height,
        Math.max(a.z(), b.z()) + halfWidth);
  }

  /** Moves every face outwards, or inwards for a negative amount. */
  public WorldBox grow(double by) {
    return new WorldBox(minX - by, minY - by, minZ - by, maxX + by, maxY + by, maxZ + by);
  }

  public WorldBox withY(double min, double max) {
    return new WorldBox(minX, min, minZ, maxX, max, maxZ);
  }

  /** Boxes that only touch do not overlap. */
  public boolean overlaps(WorldBox other) {
    return minY < other.maxY && maxY > other.minY && overlapsFromAbove(other);
  }

  public boolean overlapsFromAbove(WorldBox other) {
    return minX < other.maxX && maxX > other.minX && minZ < other.maxZ && maxZ > other.minZ;
  }

  public boolean overlapsCell(int x, int y, int z) {
    return minX < x + 1 && maxX > x && minY < y + 1 && maxY > y && minZ < z + 1 && maxZ > z;
  }

  public Vec min() {
    return new Vec(minX, minY, minZ);
  }

  public Vec max() {
    return new Vec(maxX, maxY, maxZ);
  }

  public WorldBox including(Point point) {
    return spanning(min().min(point), max().max(point));
  }

  public Vec nearestTo(Point point) {
    return point.asVec().max(min()).min(max());
  }

  /** A line that only touches the box counts, so none slips between two that adjoin. */
  public boolean isCrossedBy(Point from, Point to) {
    Vec line = to.asVec().sub(from);
    Vec low = min().sub(from);
    Vec high = max().sub(from);
    double enters =
        Math.max(
            enters(low.x(), high.x(), line.x()),
            Math.max(enters(low.y(), high.y(), line.y()), enters(low.z(), high.z(), line.z())));
    double leaves =
        Math.min(
            leaves(low.x(), high.x(), line.x()),
            Math.min(leaves(low.y(), high.y(), line.y()), leaves(low.z(), high.z(), line.z())));
    return enters <= leaves;
  }

  /** Its corners, its centre, and the middles of its edges and faces. */
  List<Vec> samples() {
    Vec half = max().sub(min()).div(2);
    List<Vec> points = new ArrayList<>();
    for (int i = 0; i < 27; i++) {
      points.add(min().add(half.mul(i % 3, Math.floorDiv(i, 3) % 3, Math.floorDiv(i, 9))));
    }
    return points;
  }

  /** The share of a line from 0 to {@code end} at which it is first between two values. */
  private static double enters(double low, double high, double end) {
    if (end == 0) {
      return low <= 0 && high >= 0 ? 0 : Double.POSITIVE_INFINITY;
    }
    return Math.max(0, Math.min(low / end, high / end));
  }

  private static double leaves(double low, double high, double end) {
    return end == 0 ? 1 : Math.min(1, Math.max(low / end, high / end));
  }
}
