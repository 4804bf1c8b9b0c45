package dev.sojourn.common.safety;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkView;
import java.util.function.Predicate;

/**
 * Finds and checks safe spots in one vertical zone. {@link #judge} accepts every spot that it
 * finds.
 */
public record SafeSpotFinder(SpotSafetyRule rule, VerticalZone zone) {
  private static final int COLUMNS = 256;

  /**
   * Odd, so the search reaches every column, and large, so each step leaves the last pond or tree.
   */
  private static final int STRIDE = 6 * 16 + 9;

  /** Checks one spot, such as one that was found earlier and is about to be used. */
  public SafetyResult judge(ChunkView chunk, BlockPos feet) {
    SafetyResult result = rule.judge(chunk, feet);
    if (result instanceof SafetyResult.Rejected) {
      return result;
    }
    ColumnSearch column = new ColumnSearch(new ChunkTraitsCache(rule, chunk), feet.x(), feet.z());
    int y = feet.y();
    return switch (zone) {
      case SURFACE ->
          y > column.surface() ? result : new SafetyResult.Rejected(UnsafeCause.COVERED);
      case CAVE -> y < column.surface() ? result : new SafetyResult.Rejected(UnsafeCause.EXPOSED);
      case ROOFED ->
          column.isUnderRoof(y) ? result : new SafetyResult.Rejected(UnsafeCause.OUT_OF_RANGE);
    };
  }

  /** The spot of the column at world coordinates {@code x} and {@code z}. */
  public SafetyResult inColumn(ChunkView chunk, int x, int z) {
    return search(new ColumnSearch(new ChunkTraitsCache(rule, chunk), x, z), spot -> true);
  }

  public SafetyResult inChunk(ChunkView chunk, int start) {
    return inChunk(chunk, start, spot -> true);
  }

  /**
   * A spot in any column of the chunk. With none, the cause is {@link UnsafeCause#FILTERED} if the
   * filter refused a safe spot, and otherwise the cause that most columns have.
   *
   * @param start any number: it picks the column to begin with, so a random one varies the landing
   * @param filter what else a spot must meet, such as a biome or the world border
   */
  public SafetyResult inChunk(ChunkView chunk, int start, Predicate<SafetyResult.Safe> filter) {
    UnsafeCauseCounter causes = new UnsafeCauseCounter();
    int west = chunk.pos().minBlockX();
    int north = chunk.pos().minBlockZ();
    ChunkTraitsCache traitsCache = new ChunkTraitsCache(rule, chunk);
    // All columns of an empty chunk are the same, so one is enough.
    int columns = chunk.isKnownEmpty() ? 1 : COLUMNS;
    for (int tried = 0; tried < columns; tried++) {
      int index = (start + tried * STRIDE) & (COLUMNS - 1);
      SafetyResult result =
          search(new ColumnSearch(traitsCache, west + (index & 15), north + (index >> 4)), filter);
      if (!(result instanceof SafetyResult.Rejected(UnsafeCause cause))) {
        return result;
      }
      causes.add(cause);
    }
    return new SafetyResult.Rejected(causes.dominant());
  }

  private SafetyResult search(ColumnSearch column, Predicate<SafetyResult.Safe> filter) {
    return switch (zone) {
      case SURFACE -> column.onSurface(filter);
      case CAVE -> column.highestInCave(filter);
      case ROOFED -> column.lowestUnderRoof(filter);
    };
  }
}
