package dev.sojourn.gameplay.encounter;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.platform.game.MobSpec;
import java.util.List;

/**
 * Mobs that arrive in batches, and have to be defeated before the next wave starts.
 *
 * @param stragglers how many may still be alive when the next wave starts. They must still be
 *     defeated, and none may be a boss.
 */
public record MobWave(List<Batch> batches, int stragglers) {
  public MobWave {
    batches = List.copyOf(batches);
  }

  public MobWave(List<Batch> batches) {
    this(batches, 0);
  }

  public static MobWave of(Batch... batches) {
    return new MobWave(List.of(batches));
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
