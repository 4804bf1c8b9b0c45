package dev.sojourn.formats.block;

/** The heights at which a dimension can hold blocks, in whole sections. Both ends are inclusive. */
public record HeightRange(int minY, int maxY) {
  private static final int LOWEST = -2032;
  private static final int HIGHEST = 2031;

  /** Widens the range to whole sections, and clamps it to what the client supports. */
  public HeightRange {
    minY = Math.clamp(minY, LOWEST, HIGHEST) & ~15;
    maxY = Math.clamp(maxY, minY, HIGHEST) | 15;
  }

  /** What the game gives a dimension that no datapack changes. */
  public static HeightRange usualIn(WorldEnvironment environment) {
    return new HeightRange(environment.minY(), environment.minY() + environment.height() - 1);
  }

  public int height() {
    return maxY - minY + 1;
  }

  /** The smallest range that holds both. */
  public HeightRange union(HeightRange other) {
    return new HeightRange(Math.min(minY, other.minY), Math.max(maxY, other.maxY));
  }
}
