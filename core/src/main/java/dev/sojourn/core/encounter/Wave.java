package dev.sojourn.core.encounter;

import dev.sojourn.core.stage.MobSpec;
import dev.sojourn.formats.block.BlockPos;
import java.util.List;

/** Mobs that must all be gone before the next wave starts. They arrive in batches. */
public record Wave(List<Batch> batches) {
  public Wave {
    batches = List.copyOf(batches);
  }

  public static Wave of(Batch... batches) {
    return new Wave(List.of(batches));
  }

  /**
   * Mobs of one kind that arrive together.
   *
   * @param delayTicks after the batch before it, or after the wave's start
   * @param offset from the encounter's anchor
   */
  public record Batch(MobSpec mob, int count, int delayTicks, BlockPos offset) {
    public static Batch of(MobSpec mob, int count) {
      return new Batch(mob, count, 0, BlockPos.ORIGIN);
    }
  }
}
