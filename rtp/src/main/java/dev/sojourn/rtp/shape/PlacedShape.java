package dev.sojourn.rtp.shape;

import dev.sojourn.api.teleport.Shape;

/** A shape at its place on the map. */
public record PlacedShape(Shape shape, MapPoint centre) {
  /** In blocks, along either axis. */
  public static final int MAX_RADIUS = 250_000;

  /** The middle of a chunk along one axis, in blocks. */
  public static double middleOf(int chunk) {
    return chunk * 16.0 + 8;
  }

  /** An add-on's shape may claim any reach. The corner of the largest square is within this one. */
  public double cappedReach() {
    return Math.min(shape.reach(), MAX_RADIUS * 1.5);
  }

  public boolean containsChunk(int chunkX, int chunkZ) {
    return shape.contains(middleOf(chunkX) - centre.x(), middleOf(chunkZ) - centre.z());
  }

  /** True only if all of a square of chunks is inside, or none of it is. */
  public boolean isUniform(int minChunkX, int minChunkZ, int side) {
    double half = (side - 1) * 8.0;
    double x = middleOf(minChunkX) + half - centre.x();
    double z = middleOf(minChunkZ) + half - centre.z();
    // One block more than half of the diagonal, so that rounding cannot matter.
    return side == 1 || shape.clearance(x, z) > half * Math.sqrt(2) + 1;
  }
}
