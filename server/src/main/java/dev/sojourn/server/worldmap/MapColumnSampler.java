package dev.sojourn.server.worldmap;

import dev.sojourn.common.safety.SafeSpotFinder;
import dev.sojourn.common.safety.SafetyResult;
import dev.sojourn.common.safety.VerticalZone;
import dev.sojourn.formats.block.ChunkView;
import dev.sojourn.server.drawing.MapColours;

/**
 * Finds the colour and height of a block column as seen from above. In a roofed dimension it uses
 * the column's safe floor or, with none, the lowest floor above the lava sea. Safe on any thread.
 */
record MapColumnSampler(BlockMapColours colours, SafeSpotFinder finder) {
  private static final int VOID = 0x0b0d12;
  private static final int SOLID_ROCK = 0x3a2424;
  private static final int DEEP_WATER = 0x1d3f73;
  private static final int DEEPEST_SEEN = 24;
  private static final int ABOVE_LAVA_SEA = 32;
  private static final int UNDER_ROOF = 125;

  record Surface(int rgb, int y) {}

  Surface top(ChunkView chunk, int x, int z) {
    boolean isRoofed = finder.zone() == VerticalZone.ROOFED;
    int y = isRoofed ? opening(chunk, x, z) : chunk.topY(x, z);
    if (isRoofed && y > UNDER_ROOF) {
      return new Surface(SOLID_ROCK, ABOVE_LAVA_SEA);
    }
    for (; y >= chunk.minY(); y = chunk.runEnd(x, z, y, chunk.minY()) - 1) {
      int colour = colours.of(chunk.block(x, y, z));
      if (colour != BlockMapColours.CLEAR) {
        return new Surface(colour == BlockMapColours.WATER ? water(chunk, x, y, z) : colour, y);
      }
    }
    return new Surface(VOID, chunk.minY());
  }

  private int opening(ChunkView chunk, int x, int z) {
    if (finder.inColumn(chunk, x, z) instanceof SafetyResult.Safe safe) {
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
        && colours.of(chunk.block(x, surface - depth, z)) == BlockMapColours.WATER) {
      depth++;
    }
    return MapColours.mix(
        BlockMapColours.WATER, DEEP_WATER, Math.sqrt((depth - 1.0) / DEEPEST_SEEN));
  }
}
