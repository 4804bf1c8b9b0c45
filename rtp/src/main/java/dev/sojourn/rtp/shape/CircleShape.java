package dev.sojourn.rtp.shape;

import dev.sojourn.api.teleport.Shape;

/** Every point within {@code radius} blocks. */
public record CircleShape(double radius) implements Shape {
  @Override
  public boolean contains(double x, double z) {
    return x * x + z * z <= radius * radius;
  }

  @Override
  public double reach() {
    return radius;
  }

  @Override
  public double clearance(double x, double z) {
    return Math.abs(Math.sqrt(x * x + z * z) - radius);
  }
}
