package dev.sojourn.core.ground;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkView;
import java.util.function.Predicate;

/**
 * Finds and checks safe spots in one vertical zone. {@link #judge} accepts every spot that it
 * finds.
 */
public record SpotFinder(SafetyRule rule, Stratum stratum) {
  private static final int COLUMNS = 256;

  /**
   * Odd, so the search reaches every column, and large, so each step leaves the last pond or tree.
   */
  private static final int STRIDE = 6 * 16 + 9;

  /** Checks one spot, such as one that was found earlier and is about to be used. */
  public Footing judge(ChunkView chunk, BlockPos feet) {
    Footing footing = rule.judge(chunk, feet);
    if (footing instanceof Footing.Rejected) {
      return footing;
    }
    Column column = new Column(new Probe(rule, chunk), feet.x(), feet.z());
    int y = feet.y();
    return switch (stratum) {
      case SURFACE -> y > column.surface() ? footing : new Footing.Rejected(Cause.COVERED);
      case CAVE -> y < column.surface() ? footing : new Footing.Rejected(Cause.EXPOSED);
      case ROOFED -> column.isUnderRoof(y) ? footing : new Footing.Rejected(Cause.OUT_OF_RANGE);
    };
  }

  /** The spot of the column at world coordinates {@code x} and {@code z}. */
  public Footing inColumn(ChunkView chunk, int x, int z) {
    return search(new Column(new Probe(rule, chunk), x, z), spot -> true);
  }

  public Footing inChunk(ChunkView chunk, int start) {
    return inChunk(chunk, start, spot -> true);
  }

  /**
   * A spot in any column of the chunk. With none, the cause is {@link Cause#FILTERED} if the filter
   * refused a safe spot, and otherwise the cause that most columns have.
   *
   * @param start any number: it picks the column to begin with, so a random one varies the landing
   * @param filter what else a spot must meet, such as a biome or the world border
   */
  public Footing inChunk(ChunkView chunk, int start, Predicate<Footing.Safe> filter) {
    Tally causes = new Tally();
    int west = chunk.pos().minBlockX();
    int north = chunk.pos().minBlockZ();
    Probe probe = new Probe(rule, chunk);
    // All columns of an empty chunk are the same, so one is enough.
    int columns = chunk.isKnownEmpty() ? 1 : COLUMNS;
    for (int tried = 0; tried < columns; tried++) {
      int index = (start + tried * STRIDE) & (COLUMNS - 1);
      Footing footing =
          search(new Column(probe, west + (index & 15), north + (index >> 4)), filter);
      if (!(footing instanceof Footing.Rejected(Cause cause))) {
        return footing;
      }
      causes.add(cause);
    }
    return new Footing.Rejected(causes.dominant());
  }

  private Footing search(Column column, Predicate<Footing.Safe> filter) {
    return switch (stratum) {
      case SURFACE -> column.onSurface(filter);
      case CAVE -> column.highestInCave(filter);
      case ROOFED -> column.lowestUnderRoof(filter);
    };
  }
}
