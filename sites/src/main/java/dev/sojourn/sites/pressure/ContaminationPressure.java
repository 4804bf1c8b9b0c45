package dev.sojourn.sites.pressure;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.Scheduler;
import dev.sojourn.sites.runtime.ActiveSiteRuntime;
import dev.sojourn.sites.runtime.GroundDisturbance;
import dev.sojourn.sites.runtime.SiteCue;

/** Patches break out underfoot and spread, so nobody can stand still for long. */
final class ContaminationPressure implements PressureBehaviour {
  private static final int LIFE_TICKS = 40 * Scheduler.TICKS_PER_SECOND;
  private static final int MAX_PATCHES = 16;

  /** Blocks above or below a patch's middle at which it still hurts. */
  private static final int DEPTH = 2;

  @Override
  public void pulse(ActiveSiteRuntime site, Player member) {
    BlockPos feet = member.location().block();
    site.disturbances().add(new GroundDisturbance(feet, site.age()));
    if (site.disturbances().size() > MAX_PATCHES) {
      site.disturbances().removeFirst();
    }
    site.cue(SiteCue.Kind.PULSE, feet);
  }

  @Override
  public void tick(ActiveSiteRuntime site) {
    long now = site.age();
    if (now % Scheduler.TICKS_PER_SECOND != 0) {
      return;
    }
    site.disturbances().removeIf(patch -> now - patch.createdAt() >= LIFE_TICKS);
    for (Player member : site.members().present()) {
      BlockPos feet = member.location().block();
      if (site.disturbances().stream().anyMatch(patch -> hurts(patch, feet, now))) {
        PressureBehaviour.hurt(site, member);
      }
    }
  }

  private static boolean hurts(GroundDisturbance patch, BlockPos feet, long now) {
    return patch.isHarmful(now)
        && patch.ringOf(feet) <= patch.spread(now)
        && Math.abs(feet.y() - patch.at().y()) <= DEPTH;
  }
}
