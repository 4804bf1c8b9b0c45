package dev.sojourn.minestom.light;

import java.util.List;
import net.minestom.server.instance.block.BlockFace;
import net.minestom.server.instance.palette.Palette;

/** Lights a dark chunk from what is in it and above it. */
final class Sources {
  private Sources() {}

  static void lamps(Draft draft) {
    Flood flood = new Flood(List.of(draft), Draft::block);
    for (int section = 0; section < draft.sections(); section++) {
      Palette blocks = draft.blocks(section);
      int only = blocks.singleValue();
      if (only >= 0 && Optics.emission(Optics.of(only)) == 0) {
        continue;
      }
      int bottom = section << 4;
      blocks.getAllPresent((x, y, z, state) -> {
        int level = Optics.emission(Optics.of(state));
        if (level > 0) {
          draft.block().set(x, bottom + y, z, level);
          flood.from(draft, x, bottom + y, z);
        }
      });
    }
    flood.run();
  }

  /** Sunlight falls undimmed until something is in its way, and spreads from there. */
  static void sunlight(Draft draft) {
    int open = draft.sections();
    while (open > 0 && isClear(draft.blocks(open - 1))) {
      draft.sky().fill(--open);
    }
    if (open == 0) {
      return;
    }
    int[][] lowestLit = new int[16][16];
    int allLit = 0;
    for (int z = 0; z < 16; z++) {
      for (int x = 0; x < 16; x++) {
        lowestLit[z][x] = fall(draft, x, open << 4, z);
        allLit = Math.max(allLit, lowestLit[z][x]);
      }
    }
    for (int y = allLit; y < open << 4; y++) {
      draft.sky().fillLayer(y);
    }
    Flood flood = new Flood(List.of(draft), Draft::sky);
    for (int z = 0; z < 16; z++) {
      for (int x = 0; x < 16; x++) {
        for (int y = lowestLit[z][x]; y < allLit; y++) {
          draft.sky().set(x, y, z, Levels.MAX);
        }
        // Only the foot of a shaft, and the part of it that is beside shade, can light anything.
        int end = Math.max(lowestLit[z][x] + 1, highestBeside(lowestLit, x, z));
        for (int y = lowestLit[z][x]; y < end; y++) {
          flood.from(draft, x, y, z);
        }
      }
    }
    flood.run();
  }

  private static boolean isClear(Palette blocks) {
    return blocks.singleValue() >= 0 && Optics.of(blocks.singleValue()) == Optics.CLEAR;
  }

  /** The lowest y of a column that is in full sun, if {@code top} is. */
  private static int fall(Draft draft, int x, int top, int z) {
    int above = Optics.CLEAR;
    int y = top;
    while (y > 0 && !Optics.closes(above, BlockFace.BOTTOM)) {
      int below = draft.optics(x, y - 1, z);
      if (Optics.absorption(below) > 0 || Optics.closes(below, BlockFace.TOP)) {
        break;
      }
      y--;
      above = below;
    }
    return y;
  }

  private static int highestBeside(int[][] heights, int x, int z) {
    return Math.max(
        Math.max(heights[z][Math.max(x - 1, 0)], heights[z][Math.min(x + 1, 15)]),
        Math.max(heights[Math.max(z - 1, 0)][x], heights[Math.min(z + 1, 15)][x]));
  }
}
