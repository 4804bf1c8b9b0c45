package dev.sojourn.minestom.reach;

import java.util.ArrayList;
import java.util.List;
import net.minestom.server.collision.BoundingBox;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.coordinate.Point;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.Entity;

/** A box in the coordinates of a world. */
public record WorldHitbox(Vec min, Vec max) {
  public static WorldHitbox of(BoundingBox box, Point at) {
    return new WorldHitbox(box.relativeStart().add(at), box.relativeEnd().add(at));
  }

  public static WorldHitbox of(Entity entity) {
    return of(entity.getBoundingBox(), entity.getPosition());
  }

  /** The space of one block. */
  public static WorldHitbox of(BlockVec block) {
    return new WorldHitbox(block.asVec(), block.asVec().add(1));
  }

  public static WorldHitbox spanning(Point one, Point other) {
    return new WorldHitbox(one.asVec().min(other), one.asVec().max(other));
  }

  public WorldHitbox union(WorldHitbox other) {
    return new WorldHitbox(min.min(other.min), max.max(other.max));
  }

  /** Larger by {@code margin} on every side, or smaller if that is negative. */
  public WorldHitbox grow(double margin) {
    return new WorldHitbox(min.sub(margin), max.add(margin));
  }

  public Vec nearestTo(Point point) {
    return point.asVec().max(min).min(max);
  }

  /** Boxes that only touch do not overlap. */
  public boolean overlaps(WorldHitbox other) {
    return min.x() < other.max.x()
        && max.x() > other.min.x()
        && min.y() < other.max.y()
        && max.y() > other.min.y()
        && min.z() < other.max.z()
        && max.z() > other.min.z();
  }

  /** A line that only touches the box counts, so none slips between two that adjoin. */
  public boolean isCrossedBy(Point from, Point to) {
    Vec line = to.asVec().sub(from);
    Vec low = min.sub(from);
    Vec high = max.sub(from);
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
    Vec half = max.sub(min).div(2);
    List<Vec> points = new ArrayList<>();
    for (int i = 0; i < 27; i++) {
      points.add(min.add(half.mul(i % 3, Math.floorDiv(i, 3) % 3, Math.floorDiv(i, 9))));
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
