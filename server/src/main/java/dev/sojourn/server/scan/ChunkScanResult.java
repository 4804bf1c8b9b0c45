package dev.sojourn.server.scan;

import dev.sojourn.common.safety.SafeSpotFinder;
import dev.sojourn.common.safety.SafetyResult;
import dev.sojourn.common.safety.VerticalZone;
import dev.sojourn.formats.anvil.SavedWorldBorder;
import dev.sojourn.formats.block.ChunkView;

/**
 * What a scan learns of a finished chunk.
 *
 * @param biome the biome at its safe spot or, with none, at its middle
 */
public record ChunkScanResult(SafetyResult safety, String biome) {
  private static final int MIDDLE = 8;
  private static final int UNDER_ROOF_Y = 64;

  /** Starts in the middle, so that a scan gives the same spots each time. */
  public static ChunkScanResult of(
      ChunkView chunk, SafeSpotFinder finder, SavedWorldBorder border) {
    SafetyResult safety =
        finder.inChunk(chunk, 16 * MIDDLE + MIDDLE, spot -> border.contains(spot.feet()));
    if (safety instanceof SafetyResult.Safe safe) {
      return new ChunkScanResult(safety, safe.biome());
    }
    int y = finder.zone() == VerticalZone.ROOFED ? UNDER_ROOF_Y : chunk.topY(MIDDLE, MIDDLE);
    return new ChunkScanResult(safety, chunk.biome(MIDDLE, y, MIDDLE));
  }
}
