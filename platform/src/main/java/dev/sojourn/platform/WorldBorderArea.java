package dev.sojourn.platform;

/** A world's square border, in blocks. */
public record WorldBorderArea(double centreX, double centreZ, double radius) {
  /** The game's default border, which is the largest possible. */
  public static final WorldBorderArea WIDEST = new WorldBorderArea(0, 0, 29_999_984);

  /** Whether the whole of a block column lies inside. */
  public boolean contains(int x, int z) {
    return x >= centreX - radius
        && x + 1 <= centreX + radius
        && z >= centreZ - radius
        && z + 1 <= centreZ + radius;
  }
}
