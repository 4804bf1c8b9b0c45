package dev.sojourn.core.ground;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.ChunkView;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One column of a chunk, at world coordinates, as a rule sees it. */
final class Column {
  /** Under a roof, feet are above the Nether's sea of lava. */
  private static final int LOWEST_ROOFED_FEET = 32;

  /** And the head is below y=127, the top of the Nether's roof, even where that has a hole. */
  private static final int HIGHEST_ROOFED_FEET = 125;

  private final SafetyRule rule;
  private final ChunkView chunk;
  private final int x;
  private final int z;
  private @Nullable BlockState lastState;
  private @Nullable Traits lastTraits;

  Column(SafetyRule rule, ChunkView chunk, int x, int z) {
    this.rule = rule;
    this.chunk = chunk;
    this.x = x;
    this.z = z;
  }

  /** The y of the highest ground or fluid; below the world if there is none. */
  int surface() {
    int y = chunk.skyline(x, z);
    int bottom = chunk.minY();
    while (y >= bottom && !traits(y).covers()) {
      y--;
    }
    return y;
  }

  /** Whether feet there are in range, with no part of a bedrock ceiling below them. */
  boolean isUnderRoof(int feetY) {
    if (feetY < LOWEST_ROOFED_FEET || feetY > HIGHEST_ROOFED_FEET) {
      return false;
    }
    for (int y = LOWEST_ROOFED_FEET - 1; y < feetY; y++) {
      if (chunk.block(x, y, z).id().equals("minecraft:bedrock")) {
        return false;
      }
    }
    return true;
  }

  Footing judge(int feetY, Predicate<Footing.Safe> filter) {
    Footing footing = rule.judge(chunk, new BlockPos(x, feetY, z));
    return footing instanceof Footing.Safe safe && !filter.test(safe)
        ? new Footing.Rejected(Cause.FILTERED)
        : footing;
  }

  Footing lowestUnderRoof(Predicate<Footing.Safe> filter) {
    Footing footing = first(LOWEST_ROOFED_FEET, HIGHEST_ROOFED_FEET, 1, filter);
    return footing instanceof Footing.Safe safe && !isUnderRoof(safe.feet().y())
        ? new Footing.Rejected(Cause.OUT_OF_RANGE)
        : footing;
  }

  Footing highestInCave(Predicate<Footing.Safe> filter) {
    return first(surface() - 2, chunk.minY() + 1, -1, filter);
  }

  /** The first spot with feet from {@code fromY} to {@code toY}, in steps of 1 or -1. */
  private Footing first(int fromY, int toY, int step, Predicate<Footing.Safe> filter) {
    Cause cause = null;
    boolean hollow = false;
    for (int y = fromY; (toY - y) * step >= 0; y += step) {
      boolean free = traits(y).body() == Body.FREE;
      hollow |= free;
      if (free && !traits(y - 1).isOpen()) {
        Footing footing = judge(y, filter);
        if (!(footing instanceof Footing.Rejected(Cause found))) {
          return footing;
        }
        if (cause == null || found == Cause.FILTERED) {
          cause = found;
        }
      }
    }
    if (cause == null) {
      cause = hollow ? Cause.NO_FLOOR : Cause.OBSTRUCTED;
    }
    return new Footing.Rejected(cause);
  }

  // A column is mostly runs of one block, which a palette gives as one object.
  @SuppressWarnings("ReferenceEquality")
  private Traits traits(int y) {
    BlockState state = chunk.block(x, y, z);
    if (state != lastState || lastTraits == null) {
      lastState = state;
      lastTraits = rule.traits(state);
    }
    return lastTraits;
  }
}
