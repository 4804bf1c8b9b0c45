package dev.sojourn.core.ground;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkView;
import java.util.function.Predicate;

/** Searches one column of a chunk, given in world coordinates, for a safe spot. */
final class Column {
  /** Under a roof, feet are above the Nether's sea of lava. */
  private static final int LOWEST_ROOFED_FEET = 32;

  /**
   * Under a roof, the head is below y=127, the top of the Nether's roof, even where that has a
   * hole.
   */
  private static final int USUAL_ROOF = 127;

  private final Probe probe;
  private final ChunkView chunk;
  private final int x;
  private final int z;

  Column(Probe probe, int x, int z) {
    this.probe = probe;
    this.chunk = probe.chunk;
    this.x = x;
    this.z = z;
  }

  /** The y of the highest ground or fluid; below the world if there is none. */
  int surface() {
    int y = chunk.skyline(x, z);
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

  Footing onSurface(Predicate<Footing.Safe> filter) {
    int surface = surface();
    // No fluid lies above the surface, so a dangerous floor is the most severe cause possible here.
    Cause danger = traits(surface).danger();
    return danger != null ? new Footing.Rejected(danger) : judge(surface + 1, filter);
  }

  Footing lowestUnderRoof(Predicate<Footing.Safe> filter) {
    Footing footing = first(LOWEST_ROOFED_FEET, highestRoofedFeet(), 1, filter);
    return footing instanceof Footing.Safe safe && !isUnderRoof(safe.feet().y())
        ? new Footing.Rejected(Cause.OUT_OF_RANGE)
        : footing;
  }

  Footing highestInCave(Predicate<Footing.Safe> filter) {
    return first(surface() - 2, chunk.minY() + 1, -1, filter);
  }

  /** A datapack may raise the roof, which the column's highest bedrock then shows. */
  private int highestRoofedFeet() {
    int y = chunk.skyline(x, z);
    while (y > USUAL_ROOF && !isBedrock(y)) {
      y = chunk.runEnd(x, z, y, USUAL_ROOF) - 1;
    }
    return Math.max(y, USUAL_ROOF) - 2;
  }

  private boolean isBedrock(int y) {
    return chunk.block(x, y, z).id().equals("minecraft:bedrock");
  }

  private Footing judge(int feetY, Predicate<Footing.Safe> filter) {
    Cause fault = SafetyRule.fault(traits(feetY - 1), traits(feetY), traits(feetY + 1));
    if (fault != null) {
      return new Footing.Rejected(fault);
    }
    Footing.Safe safe = new Footing.Safe(new BlockPos(x, feetY, z), chunk.biome(x, feetY, z));
    return filter.test(safe) ? safe : new Footing.Rejected(Cause.FILTERED);
  }

  /**
   * The first spot with feet from {@code fromY} to {@code toY}, in steps of 1 or -1. In a run of
   * one block, only the lowest can have a floor under it.
   */
  private Footing first(int fromY, int toY, int step, Predicate<Footing.Safe> filter) {
    Cause cause = null;
    boolean hollow = false;
    boolean isOverAir = false;
    for (int y = fromY; (toY - y) * step >= 0; ) {
      int end = chunk.runEnd(x, z, y, toY);
      Traits run = traits(y);
      hollow |= run.body() == Body.FREE;
      // Feet in a fluid or a fire are judged where they are first met, to give the cause.
      int feetY = run.isOpen() ? Math.min(y, end) : y;
      if (run.body() == Body.FREE && !isOverAir && !traits(feetY - 1).isOpen()) {
        Footing footing = judge(feetY, filter);
        if (!(footing instanceof Footing.Rejected(Cause found))) {
          return footing;
        }
        if (cause == null || found == Cause.FILTERED) {
          cause = found;
        }
      }
      isOverAir = step > 0 && run.isOpen();
      y = (run.body() == Body.FREE && !run.isOpen() && cause == null ? y : end) + step;
    }
    if (cause == null) {
      cause = hollow ? Cause.NO_FLOOR : Cause.OBSTRUCTED;
    }
    return new Footing.Rejected(cause);
  }

  private Traits traits(int y) {
    return probe.traits(x, y, z);
  }
}
