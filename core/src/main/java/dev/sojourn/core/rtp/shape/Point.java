package dev.sojourn.core.rtp.shape;

/** A point on the map, in blocks. */
public record Point(double x, double z) {
  public static final Point ORIGIN = new Point(0, 0);

  public double distanceTo(double otherX, double otherZ) {
    double dx = x - otherX;
    double dz = z - otherZ;
    return Math.sqrt(dx * dx + dz * dz);
  }
}
