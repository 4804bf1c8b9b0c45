package dev.sojourn.rtp.shape;

import dev.sojourn.api.teleport.Shape;

/** A shape turned about its centre. */
public record RotatedShape(Shape shape, double cos, double sin) implements Shape {
  /** Turns clockwise on the map: at 90 degrees, what pointed east points south. */
  public static Shape by(double degrees, Shape shape) {
    double radians = Math.toRadians(degrees);
    // At a right angle the edges must stay exactly on the grid.
    return degrees % 90 == 0
        ? new RotatedShape(shape, Math.rint(Math.cos(radians)), Math.rint(Math.sin(radians)))
        : new RotatedShape(shape, Math.cos(radians), Math.sin(radians));
  }

  @Override
  public boolean contains(double x, double z) {
    return shape.contains(x * cos + z * sin, z * cos - x * sin);
  }

  @Override
  public double reach() {
    return shape.reach();
  }

  @Override
  public double clearance(double x, double z) {
    return shape.clearance(x * cos + z * sin, z * cos - x * sin);
  }
}
