package dev.sojourn.server.terrain.land;

/** Interpolation and distance functions for terrain generation. */
final class TerrainMath {
  private TerrainMath() {}

  static double mix(double from, double to, double share) {
    return from + (to - from) * share;
  }

  /** Eases from 0 at {@code start} to 1 at {@code end}, which may be the lower of the two. */
  static double ease(double value, double start, double end) {
    double share = Math.clamp((value - start) / (end - start), 0, 1);
    return share * share * (3 - 2 * share);
  }

  static double length(double x, double z) {
    return Math.sqrt(x * x + z * z);
  }
}
