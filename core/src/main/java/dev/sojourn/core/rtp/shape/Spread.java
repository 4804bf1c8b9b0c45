package dev.sojourn.core.rtp.shape;

import static dev.sojourn.core.rtp.shape.Outline.middleOf;

/** A distribution at its place on the map, between two distances from a centre, in blocks. */
public record Spread(Distribution distribution, Point centre, double inner, double outer) {
  public static final Spread FLAT = new Spread(Distribution.FLAT, Point.ORIGIN, 0, 1);

  public boolean isFlat() {
    return distribution == Distribution.FLAT;
  }

  /** The relative chance of a chunk, at most 1. */
  public double weight(int chunkX, int chunkZ) {
    return distribution.weight(out(middleOf(chunkX), middleOf(chunkZ)));
  }

  /** A weight that no chunk in a square of chunks exceeds. */
  public double peak(int minChunkX, int minChunkZ, int side) {
    double west = middleOf(minChunkX);
    double east = middleOf(minChunkX + side - 1);
    double north = middleOf(minChunkZ);
    double south = middleOf(minChunkZ + side - 1);
    double nearest = out(Math.clamp(centre.x(), west, east), Math.clamp(centre.z(), north, south));
    double farthest = out(farther(centre.x(), west, east), farther(centre.z(), north, south));
    return distribution.peak(nearest, farthest);
  }

  private double out(double x, double z) {
    return Math.clamp((centre.distanceTo(x, z) - inner) / (outer - inner), 0, 1);
  }

  private static double farther(double from, double low, double high) {
    return from - low > high - from ? low : high;
  }
}
