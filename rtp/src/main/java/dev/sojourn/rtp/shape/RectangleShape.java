package dev.sojourn.rtp.shape;

import dev.sojourn.api.teleport.Shape;

/** A rectangle along the axes, whose radii are half of its sides. */
public record RectangleShape(double radiusX, double radiusZ) implements Shape {
  public static RectangleShape square(double radius) {
    return new RectangleShape(radius, radius);
  }

  @Override
  public boolean contains(double x, double z) {
    return overhang(x, z) <= 0;
  }

  @Override
  public double reach() {
    return Math.hypot(radiusX, radiusZ);
  }

  @Override
  public double clearance(double x, double z) {
    return Math.abs(overhang(x, z));
  }

  private double overhang(double x, double z) {
    return Math.max(Math.abs(x) - radiusX, Math.abs(z) - radiusZ);
  }
}
