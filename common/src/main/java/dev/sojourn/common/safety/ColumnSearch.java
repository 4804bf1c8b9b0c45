package dev.sojourn.common.safety;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkView;
import java.util.function.Predicate;

/** Searches one column of a chunk, given in world coordinates, for a safe spot. */
final class ColumnSearch {
  /** Under a roof, feet are above the Nether's sea of lava. */
  private static final int LOWEST_ROOFED_FEET = 32;

  /**
   * Under a roof, the head is below y=127, the top of the Nether's roof, even where that has a
   * hole.
   */
  private static final int USUAL_ROOF = 127;

  private final ChunkTraitsCache traitsCache;
  private final ChunkView chunk;
  private final int x;
  private final int z;

  ColumnSearch(ChunkTraitsCache traitsCache, int x, int z) {
    this.traitsCache = traitsCache;
    this.chunk = traitsCache.chunk;
    this.x = x;
    this.z = z;
  }

  /** The y of the highest ground or fluid; below the world if there is none. */
  int surface() {
    int y = chunk.topY(x, z);
    int bottom = chunk.minY();
    while (y >= bottom && !traits(y).covers()) {
      y = chunk.runEnd(x, z, y, bottom) - 1;
    }
    return y;
  }

  /** Whether feet at this height are in the roofed range, with no bedrock ceiling below them. */
  boolean isUnderRoof(int feetY) {
    if (feetY < LOWEST_ROOFED_FEET || feetY > highestRoofedFeet()) {
      return false;
    }
    for (int y = LOWEST_ROOFED_FEET - 1; y < feetY; y = chunk.runEnd(x, z, y, feetY) + 1) {
      if (isBedrock(y)) {
        return false;
      }
    }
    return true;
  }

  SafetyResult onSurface(Predicate<SafetyResult.Safe> filter) {
    int surface = surface();
    // No fluid lies above the surface, so a dangerous floor is the most severe cause possible here.
    UnsafeCause danger = traits(surface).danger();
    return danger != null ? new SafetyResult.Rejected(danger) : checkAt(surface + 1, filter);
  }

  SafetyResult lowestUnderRoof(Predicate<SafetyResult.Safe> filter) {
    SafetyResult result = firstSafeSpot(LOWEST_ROOFED_FEET, highestRoofedFeet(), 1, filter);
    return result instanceof SafetyResult.Safe safe && !isUnderRoof(safe.feet().y())
        ? new SafetyResult.Rejected(UnsafeCause.OUT_OF_RANGE)
        : result;
  }

  SafetyResult highestInCave(Predicate<SafetyResult.Safe> filter) {
    return firstSafeSpot(surface() - 2, chunk.minY() + 1, -1, filter);
  }

  /** A datapack may raise the roof, which the column's highest bedrock then shows. */
  private int highestRoofedFeet() {
    int y = chunk.topY(x, z);
    while (y > USUAL_ROOF && !isBedrock(y)) {
      y = chunk.runEnd(x, z, y, USUAL_ROOF) - 1;
    }
    return Math.max(y, USUAL_ROOF) - 2;
  }

  private boolean isBedrock(int y) {
    return chunk.block(x, y, z).id().equals("minecraft:bedrock");
  }

  private SafetyResult checkAt(int feetY, Predicate<SafetyResult.Safe> filter) {
    UnsafeCause fault =
        SpotSafetyRule.unsafeCause(traits(feetY - 1), traits(feetY), traits(feetY + 1));
    if (fault != null) {
      return new SafetyResult.Rejected(fault);
    }
    SafetyResult.Safe safe =
        new SafetyResult.Safe(new BlockPos(x, feetY, z), chunk.biome(x, feetY, z));
    return filter.test(safe) ? safe : new SafetyResult.Rejected(UnsafeCause.FILTERED);
  }

  /**
   * The first spot with feet from {@code fromY} to {@code toY}, in steps of 1 or -1. In a run of
   * one block, only the lowest can have a floor under it.
   */
  private SafetyResult firstSafeSpot(
      int fromY, int toY, int step, Predicate<SafetyResult.Safe> filter) {
    UnsafeCause cause = null;
    boolean hollow = false;
    boolean isOverAir = false;
    for (int y = fromY; (toY - y) * step >= 0; ) {
      int end = chunk.runEnd(x, z, y, toY);
      BlockTraits run = traits(y);
      hollow |= run.solidity() == BlockSolidity.FREE;
      // Feet in a fluid or a fire are judged where they are first met, to give the cause.
      int feetY = run.isOpen() ? Math.min(y, end) : y;
      if (run.solidity() == BlockSolidity.FREE && !isOverAir && !traits(feetY - 1).isOpen()) {
        SafetyResult result = checkAt(feetY, filter);
        if (!(result instanceof SafetyResult.Rejected(UnsafeCause found))) {
          return result;
        }
        if (cause == null || found == UnsafeCause.FILTERED) {
          cause = found;
        }
      }
      isOverAir = step > 0 && run.isOpen();
      y = (run.solidity() == BlockSolidity.FREE && !run.isOpen() && cause == null ? y : end) + step;
    }
    if (cause == null) {
      cause = hollow ? UnsafeCause.NO_FLOOR : UnsafeCause.OBSTRUCTED;
    }
    return new SafetyResult.Rejected(cause);
  }

  private BlockTraits traits(int y) {
    return traitsCache.traits(x, y, z);
  }
}
