package dev.sojourn.core.site.pressure;

import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.site.runtime.ActiveSiteRuntime;
import dev.sojourn.core.site.runtime.Cue;
import dev.sojourn.core.site.runtime.Disturbance;
import dev.sojourn.core.stage.Vitals;
import dev.sojourn.formats.block.BlockPos;

/** Patches break out underfoot and spread, so nobody can stand still for long. */
final class Contamination implements Hazard {
  private static final int LIFE_TICKS = 40 * Scheduler.TICKS_PER_SECOND;
  private static final int MOST_PATCHES = 16;

  /** Blocks above or below a patch's middle at which it still hurts. */
  private static final int DEPTH = 2;

  private final Vitals vitals;

  Contamination(Vitals vitals) {
    this.vitals = vitals;
  }

  @Override
  public void pulse(ActiveSiteRuntime site, Player member) {
    BlockPos feet = member.location().block();
    site.disturbances().add(new Disturbance(feet, site.age()));
    if (site.disturbances().size() > MOST_PATCHES) {
      site.disturbances().removeFirst();
    }
    site.cue(Cue.Kind.PULSE, feet);
  }

  @Override
  public void tick(ActiveSiteRuntime site) {
    long now = site.age();
    if (now % Scheduler.TICKS_PER_SECOND != 0) {
      return;
    }
    site.disturbances().removeIf(patch -> now - patch.born() >= LIFE_TICKS);
    for (Player member : site.crew().present()) {
      BlockPos feet = member.location().block();
      if (site.disturbances().stream().anyMatch(patch -> burns(patch, feet, now))) {
        vitals.damage(member, Hazard.damage(site));
      }
    }
  }

  private static boolean burns(Disturbance patch, BlockPos feet, long now) {
    return patch.isRipe(now)
        && patch.ringOf(feet) <= patch.spread(now)
        && Math.abs(feet.y() - patch.at().y()) <= DEPTH;
  }
}
