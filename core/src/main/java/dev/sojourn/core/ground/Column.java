package dev.sojourn.core.ground;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkView;
import java.util.function.Predicate;

/** One column of a chunk, at world coordinates, as a rule sees it. */
record Column(SafetyRule rule, ChunkView chunk, int x, int z) {
  /** The lowest feet under a roof: just above the Nether's sea of lava. */
  static final int ROOFED_FLOOR = 32;

  /** The top of the Nether's roof, which holds even where the roof has a hole. */
  private static final int ROOF = 127;

  /** The y of the highest ground or fluid; below the world if there is none. */
  int surface() {
    int y = chunk.skyline(x, z);
    int bottom = chunk.minY();
    while (y >= bottom && !traits(y).covers()) {
      y--;
    }
    return y;
  }

  /** The y that a head must stay below: the first bedrock on the way up. */
  int ceiling() {
    int y = ROOFED_FLOOR - 1;
    while (y < ROOF && !chunk.block(x, y, z).id().equals("minecraft:bedrock")) {
      y++;
    }
    return y;
  }

  Footing judge(int feetY, Predicate<Footing.Safe> filter) {
    Footing footing = rule.judge(chunk, new BlockPos(x, feetY, z));
    return footing instanceof Footing.Safe safe && !filter.test(safe)
        ? new Footing.Rejected(Cause.FILTERED)
        : footing;
  }

  /** The first spot with feet from {@code fromY} to {@code toY}, in steps of 1 or -1. */
  Footing firstBetween(int fromY, int toY, int step, Predicate<Footing.Safe> filter) {
    Cause cause = null;
    boolean hollow = false;
    for (int y = fromY; (toY - y) * step >= 0; y += step) {
      if (traits(y).body() != Body.FREE) {
        continue;
      }
      hollow = true;
      if (traits(y - 1).isOpen()) {
        continue;
      }
      Footing footing = judge(y, filter);
      if (!(footing instanceof Footing.Rejected(Cause found))) {
        return footing;
      }
      if (cause == null || found == Cause.FILTERED) {
        cause = found;
      }
    }
    if (cause == null) {
      cause = hollow ? Cause.NO_FLOOR : Cause.OBSTRUCTED;
    }
    return new Footing.Rejected(cause);
  }

  private Traits traits(int y) {
    return rule.traits(chunk.block(x, y, z));
  }
}
