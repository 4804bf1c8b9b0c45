package dev.sojourn.rtp.shape;

/** A point on the map, in blocks. */
public record MapPoint(double x, double z) {
  public static final MapPoint ORIGIN = new MapPoint(0, 0);

  public double distanceTo(double otherX, double otherZ) {
    double dx = x - otherX;
    double dz = z - otherZ;
    return Math.sqrt(dx * dx + dz * dz);
  }
}
