package dev.sojourn.core.encounter;

import dev.sojourn.core.stage.MobSpec;
import dev.sojourn.formats.block.BlockPos;
import java.util.List;

/**
 * Mobs that arrive in batches, and have to be defeated before the next wave starts.
 *
 * @param stragglers how many may still be alive when the next wave starts. They must still be
 *     defeated, and none may be a boss.
 */
public record Wave(List<Batch> batches, int stragglers) {
  public Wave {
    batches = List.copyOf(batches);
  }

  public Wave(List<Batch> batches) {
    this(batches, 0);
  }

  public static Wave of(Batch... batches) {
    return new Wave(List.of(batches));
  }

  /**
   * Mobs of one kind that arrive together.
   *
   * @param delayTicks after the batch before it, or after the wave's start
   * @param offset from the encounter's anchor
   * @param boss whether each has a bar that shows its health
   */
  public record Batch(MobSpec mob, int count, int delayTicks, BlockPos offset, boolean boss) {
    public static final int MAX_COUNT = 64;

    public Batch(MobSpec mob, int count, int delayTicks, BlockPos offset) {
      this(mob, count, delayTicks, offset, false);
    }

    public static Batch of(MobSpec mob, int count) {
      return new Batch(mob, count, 0, BlockPos.ORIGIN);
    }
  }
}
