package dev.sojourn.server.atlas;

import dev.sojourn.core.ground.Footing;
import dev.sojourn.core.ground.SpotFinder;
import dev.sojourn.core.ground.Stratum;
import dev.sojourn.formats.block.ChunkView;
import dev.sojourn.server.picture.Colours;

/**
 * Finds the colour and height of a block column as seen from above. In a roofed dimension it uses
 * the column's safe floor or, with none, the lowest floor above the lava sea. Safe on any thread.
 */
record Sketcher(Pigments pigments, SpotFinder finder) {
  private static final int VOID = 0x0b0d12;
  private static final int SOLID_ROCK = 0x3a2424;
  private static final int DEEP_WATER = 0x1d3f73;
  private static final int DEEPEST_SEEN = 24;
  private static final int ABOVE_LAVA_SEA = 32;
  private static final int UNDER_ROOF = 125;

  record Top(int rgb, int y) {}

  Top top(ChunkView chunk, int x, int z) {
    boolean isRoofed = finder.stratum() == Stratum.ROOFED;
    int y = isRoofed ? opening(chunk, x, z) : chunk.skyline(x, z);
    if (isRoofed && y > UNDER_ROOF) {
      return new Top(SOLID_ROCK, ABOVE_LAVA_SEA);
    }
    for (; y >= chunk.minY(); y = chunk.runEnd(x, z, y, chunk.minY()) - 1) {
      int colour = pigments.of(chunk.block(x, y, z));
      if (colour != Pigments.CLEAR) {
        return new Top(colour == Pigments.WATER ? water(chunk, x, y, z) : colour, y);
      }
    }
    return new Top(VOID, chunk.minY());
  }

  private int opening(ChunkView chunk, int x, int z) {
    if (finder.inColumn(chunk, x, z) instanceof Footing.Safe safe) {
      return safe.feet().y();
    }
    int y = ABOVE_LAVA_SEA;
    while (y <= UNDER_ROOF && !chunk.block(x, y, z).isAir()) {
      y++;
    }
    return y;
  }

  private int water(ChunkView chunk, int x, int surface, int z) {
    int depth = 1;
    while (depth < DEEPEST_SEEN
        && pigments.of(chunk.block(x, surface - depth, z)) == Pigments.WATER) {
      depth++;
    }
    return Colours.mix(Pigments.WATER, DEEP_WATER, Math.sqrt((depth - 1.0) / DEEPEST_SEEN));
  }
}
