package dev.sojourn.api.teleport;

/**
 * The outline of a teleport region, in blocks from the region's centre. A chunk is in the region
 * when its centre is in the shape.
 *
 * <p>A shape is asked on any thread, and must be quick and always give the same answers. If it
 * throws, its region stays closed.
 */
public interface Shape {
  /** Whether the point is inside. */
  boolean contains(double x, double z);

  /** The distance from the centre to the farthest point inside. */
  double reach();

  /**
   * A distance from the point within which {@link #contains} does not change. Too small an answer
   * is always right; a close one lets a large region open without asking about every chunk.
   */
  default double clearance(double x, double z) {
    return 0;
  }
}
