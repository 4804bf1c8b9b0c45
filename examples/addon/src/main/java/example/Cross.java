package example;

import dev.sojourn.api.teleport.Shape;

/** Two roads, 64 blocks wide, that cross at the centre and end at the radius. */
record Cross(double radius) implements Shape {
  @Override
  public boolean contains(double x, double z) {
    return Math.min(Math.abs(x), Math.abs(z)) <= 32 && Math.hypot(x, z) <= radius;
  }

  @Override
  public double reach() {
    return radius;
  }
}
