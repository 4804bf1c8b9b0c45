package dev.sojourn.rtp.shape;

import dev.sojourn.api.teleport.Shape;

/** An ellipse along the axes. */
public record EllipseShape(double radiusX, double radiusZ) implements Shape {
  @Override
  public boolean contains(double x, double z) {
    return scale(x, z) <= 1;
  }

  @Override
  public double reach() {
    return Math.max(radiusX, radiusZ);
  }

  /** The scale changes fastest along the short axis, so that axis bounds the distance. */
  @Override
  public double clearance(double x, double z) {
    return Math.abs(scale(x, z) - 1) * Math.min(radiusX, radiusZ);
  }

  /** How much the ellipse would have to grow to pass through the point. */
  private double scale(double x, double z) {
    double u = x / radiusX;
    double v = z / radiusZ;
    return Math.sqrt(u * u + v * v);
  }
}
