package dev.sojourn.gameplay.encounter;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.platform.game.MobSpec;
import java.util.List;

/**
 * Everything an encounter needs to resume after a restart, for its run or site to store. It has its
 * own copy of the waves, so a reload does not change a fight that has begun.
 *
 * @param wave the wave being fought; the number of waves once all are cleared
 * @param batch the next batch of that wave to arrive
 * @param waited ticks that this batch has waited
 * @param remaining mobs that have arrived and have not been defeated
 */
public record EncounterState(
    String world,
    BlockPos anchor,
    List<MobWave> waves,
    int wave,
    int batch,
    int waited,
    List<RemainingMob> remaining) {
  public EncounterState {
    waves = List.copyOf(waves);
    remaining = List.copyOf(remaining);
    if (wave < 0 || wave > waves.size() || batch < 0) {
      throw new IllegalArgumentException("No batch " + batch + " of wave " + wave);
    }
  }

  /** An encounter that has not begun. */
  public static EncounterState initial(String world, BlockPos anchor, List<MobWave> waves) {
    return new EncounterState(world, anchor, waves, 0, 0, 0, List.of());
  }

  /**
   * A mob to be defeated, and the place that it appears near.
   *
   * @param healthPercent the most health that it respawns with; below 100 only for a wounded boss
   */
  public record RemainingMob(MobSpec mob, BlockPos near, boolean boss, int healthPercent) {
    public RemainingMob {
      if (healthPercent < 1 || healthPercent > 100) {
        throw new IllegalArgumentException("A mob with " + healthPercent + "% of its health");
      }
    }

    /** One that is unhurt. */
    public RemainingMob(MobSpec mob, BlockPos near, boolean boss) {
      this(mob, near, boss, 100);
    }
  }
}
