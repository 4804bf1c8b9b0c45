package dev.sojourn.rtp.shape;

import dev.sojourn.api.teleport.Shape;

/** A shape with a hole in it. */
public record HollowShape(Shape outer, Shape hole) implements Shape {
  @Override
  public boolean contains(double x, double z) {
    return outer.contains(x, z) && !hole.contains(x, z);
  }

  @Override
  public double reach() {
    return outer.reach();
  }

  @Override
  public double clearance(double x, double z) {
    return Math.min(outer.clearance(x, z), hole.clearance(x, z));
  }
}
