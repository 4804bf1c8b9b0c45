package dev.sojourn.rtp.shape;

import static dev.sojourn.rtp.shape.PlacedShape.middleOf;

/** A distribution at its place on the map, between two distances from a centre, in blocks. */
public record PlacedDistribution(
    RadialDistribution distribution, MapPoint centre, double inner, double outer) {
  public static final PlacedDistribution FLAT =
      new PlacedDistribution(RadialDistribution.FLAT, MapPoint.ORIGIN, 0, 1);

  public boolean isFlat() {
    return distribution == RadialDistribution.FLAT;
  }

  /** The relative chance of a chunk, at most 1. */
  public double weight(int chunkX, int chunkZ) {
    return distribution.weight(relativeDistance(middleOf(chunkX), middleOf(chunkZ)));
  }

  /** A weight that no chunk in a square of chunks exceeds. */
  public double peak(int minChunkX, int minChunkZ, int side) {
    double west = middleOf(minChunkX);
    double east = middleOf(minChunkX + side - 1);
    double north = middleOf(minChunkZ);
    double south = middleOf(minChunkZ + side - 1);
    double nearest =
        relativeDistance(Math.clamp(centre.x(), west, east), Math.clamp(centre.z(), north, south));
    double farthest =
        relativeDistance(farther(centre.x(), west, east), farther(centre.z(), north, south));
    return distribution.peak(nearest, farthest);
  }

  private double relativeDistance(double x, double z) {
    return Math.clamp((centre.distanceTo(x, z) - inner) / (outer - inner), 0, 1);
  }

  private static double farther(double from, double low, double high) {
    return from - low > high - from ? low : high;
  }
}
