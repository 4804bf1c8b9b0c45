package dev.sojourn.core.rtp.shape;

import dev.sojourn.api.teleport.Shape;

/** A rectangle along the axes, whose radii are half of its sides. */
public record Rectangle(double radiusX, double radiusZ) implements Shape {
  public static Rectangle square(double radius) {
    return new Rectangle(radius, radius);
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
