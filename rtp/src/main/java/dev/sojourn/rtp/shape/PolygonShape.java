package dev.sojourn.rtp.shape;

import dev.sojourn.api.teleport.Shape;
import java.util.List;

/** A closed path through its corners. Where it crosses itself, the even-odd rule decides. */
public record PolygonShape(List<MapPoint> corners) implements Shape {
  public PolygonShape {
    corners = List.copyOf(corners);
  }

  @Override
  public boolean contains(double x, double z) {
    boolean inside = false;
    MapPoint from = corners.getLast();
    for (MapPoint to : corners) {
      if ((from.z() > z) != (to.z() > z)) {
        double crossing = from.x() + (z - from.z()) * (to.x() - from.x()) / (to.z() - from.z());
        inside ^= x < crossing;
      }
      from = to;
    }
    return inside;
  }

  @Override
  public double reach() {
    return corners.stream().mapToDouble(corner -> corner.distanceTo(0, 0)).max().orElse(0);
  }

  @Override
  public double clearance(double x, double z) {
    double nearest = Double.POSITIVE_INFINITY;
    MapPoint from = corners.getLast();
    for (MapPoint to : corners) {
      nearest = Math.min(nearest, distanceToEdge(from, to, x, z));
      from = to;
    }
    return nearest;
  }

  private static double distanceToEdge(MapPoint from, MapPoint to, double x, double z) {
    double dx = to.x() - from.x();
    double dz = to.z() - from.z();
    double projection = (x - from.x()) * dx + (z - from.z()) * dz;
    double along = projection <= 0 ? 0 : Math.min(1, projection / (dx * dx + dz * dz));
    return from.distanceTo(x - along * dx, z - along * dz);
  }
}
