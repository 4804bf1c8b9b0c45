package dev.sojourn.formats.block;

/** The three kinds of dimension, with the heights that the game gives them. */
public enum WorldEnvironment {
  OVERWORLD("overworld", -64, 384),
  NETHER("the_nether", 0, 256),
  END("the_end", 0, 256);

  private final String id;
  private final int minY;
  private final int height;

  WorldEnvironment(String id, int minY, int height) {
    this.id = id;
    this.minY = minY;
    this.height = height;
  }

  /** The dimension's name in the game, which is also the id of Sojourn's world of that kind. */
  public String id() {
    return id;
  }

  public int minY() {
    return minY;
  }

  public int height() {
    return height;
  }
}
