package dev.sojourn.rtp.selection;

/**
 * Numbers the cells of an endless grid along a square spiral from 0,0. Ring {@code r} holds the
 * numbers from {@code (2r-1)²} up to {@code (2r+1)²}, in four sides of {@code 2r} cells. It is all
 * whole numbers, so no cell is missed and none is counted twice.
 */
final class SquareSpiral {
  private SquareSpiral() {}

  static long number(int x, int z) {
    long ring = Math.max(Math.abs(x), Math.abs(z));
    long last = 4 * ring * (ring + 1);
    if (z == -ring) {
      return last - ring + x;
    }
    if (x == -ring) {
      return last - 3 * ring - z;
    }
    return z == ring ? last - 5 * ring - x : last - 7 * ring + z;
  }

  static int x(long number) {
    long ring = ring(number);
    return wave(4 * ring * (ring + 1) - number, ring);
  }

  /** The same wave as x, a quarter of a turn apart. */
  static int z(long number) {
    long ring = ring(number);
    long back = 4 * ring * (ring + 1) - number;
    return wave(back < 6 * ring ? back + 2 * ring : back - 6 * ring, ring);
  }

  /** The x of the cell that is {@code back} steps before its ring's last. */
  private static int wave(long back, long ring) {
    return (int) Math.clamp(Math.abs(back - 3 * ring) - 2 * ring, -ring, ring);
  }

  /** Exact, because a world's tiles number far fewer than a double can count. */
  private static long ring(long number) {
    return ((long) Math.sqrt((double) number) + 1) / 2;
  }
}
