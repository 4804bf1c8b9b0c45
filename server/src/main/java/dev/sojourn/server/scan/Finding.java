package dev.sojourn.server.scan;

import dev.sojourn.core.ground.Footing;
import dev.sojourn.core.ground.SpotFinder;
import dev.sojourn.core.ground.Stratum;
import dev.sojourn.formats.anvil.SavedBorder;
import dev.sojourn.formats.block.ChunkView;

/**
 * What a scan learns of a finished chunk.
 *
 * @param biome the biome at its safe spot or, with none, at its middle
 */
public record Finding(Footing footing, String biome) {
  private static final int MIDDLE = 8;
  private static final int UNDER_ROOF_Y = 64;

  /** Starts in the middle, so that a scan gives the same spots each time. */
  public static Finding of(ChunkView chunk, SpotFinder finder, SavedBorder border) {
    Footing footing =
        finder.inChunk(chunk, 16 * MIDDLE + MIDDLE, spot -> border.contains(spot.feet()));
    if (footing instanceof Footing.Safe safe) {
      return new Finding(footing, safe.biome());
    }
    int y = finder.stratum() == Stratum.ROOFED ? UNDER_ROOF_Y : chunk.skyline(MIDDLE, MIDDLE);
    return new Finding(footing, chunk.biome(MIDDLE, y, MIDDLE));
  }
}
