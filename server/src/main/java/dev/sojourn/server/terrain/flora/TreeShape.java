package dev.sojourn.server.terrain.flora;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.server.terrain.land.PositionalRandom;

/** The shapes of trees. None spreads further from its root than the ground's margin. */
public enum TreeShape {
  OAK("oak"),
  GREAT_OAK("oak"),
  SWAMP_OAK("oak"),
  BIRCH("birch"),
  SPRUCE("spruce"),
  PINE("spruce"),
  DARK_OAK("dark_oak"),
  ACACIA("acacia"),
  CHERRY("cherry");

  /** No tree is taller. */
  static final int TALLEST = 15;

  private final String wood;

  TreeShape(String wood) {
    this.wood = wood;
  }

  /** Grows what lies within the chunk of a tree that stands on the block at {@code root}. */
  public void grow(ChunkContent chunk, BlockPos root, PositionalRandom random) {
    TreePlacer placer = new TreePlacer(chunk, root, random, wood);
    switch (this) {
      case OAK -> round(placer, random.between(5, 6));
      case BIRCH -> round(placer, random.between(6, 8));
      case GREAT_OAK -> forked(placer, random, random.between(8, 10));
      case SWAMP_OAK, CHERRY -> weeping(placer, random.between(6, 7));
      case SPRUCE -> conical(placer, random.between(7, 10), 3);
      case PINE -> conical(placer, random.between(10, 12), 7);
      case DARK_OAK -> massive(placer, random.between(6, 8));
      case ACACIA -> leaning(placer, random);
    }
  }

  private static void round(TreePlacer tree, int height) {
    tree.trunk(0, 0, 1, height);
    tree.crown(0, height - 2, 0, 2.5, 2.9, 2.1, 1);
  }

  private static void forked(TreePlacer tree, PositionalRandom random, int height) {
    tree.trunk(0, 0, 1, height);
    tree.crown(0, height - 2, 0, 2.5, 3.4, 3, 2.3, 1);
    for (int side = -1; side <= 1; side += 2) {
      int z = random.between(-1, 1);
      int fork = height - random.between(3, 4);
      tree.trunk(side, z, fork, fork);
      tree.trunk(2 * side, 2 * z, fork + 1, fork + 1);
      tree.crown(2 * side, fork + 1, 2 * z, 2.5, 2.3, 1);
    }
  }

  private static void weeping(TreePlacer tree, int height) {
    tree.trunk(0, 0, 1, height);
    tree.crown(0, height - 1, 0, 4.2, 3.7, 2.9, 1.5);
    tree.hangingLeaves(height - 2, 7);
  }

  private static void conical(TreePlacer tree, int height, int lowestBough) {
    tree.trunk(0, 0, 1, height - 1);
    tree.crown(0, height, 0, 0, 1, 0);
    for (int y = height - 1; y >= lowestBough; y--) {
      int depth = height - 1 - y;
      tree.foliage(0, y, 0, depth % 2 == 0 ? Math.min(1.9 + depth * 0.35, 3.4) : 1 + depth * 0.15);
    }
  }

  private static void massive(TreePlacer tree, int height) {
    for (int corner = 0; corner < 4; corner++) {
      // Starts in the ground, which may lie lower under three of the four logs.
      tree.trunk(corner & 1, corner >> 1, -1, height);
    }
    tree.crown(0, height - 1, 0, 3.4, 4.3, 3.2, 1.5);
    tree.crown(1, height - 1, 1, 3.4, 3.9, 3.2, 1.5);
  }

  private static void leaning(TreePlacer tree, PositionalRandom random) {
    int bend = random.between(3, 4);
    int x = random.chance(0.5) ? 1 : -1;
    int z = random.between(-1, 1);
    tree.trunk(0, 0, 1, bend);
    tree.trunk(x, z, bend + 1, bend + 3);
    tree.crown(x, bend + 3, z, 3.4, 2.1);
    if (random.chance(0.6)) {
      tree.trunk(-x, -z, bend, bend);
      tree.trunk(-2 * x, -z, bend + 1, bend + 1);
      tree.crown(-2 * x, bend + 1, -z, 2.3, 1);
    }
  }
}
