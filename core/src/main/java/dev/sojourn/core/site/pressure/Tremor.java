package dev.sojourn.core.site.pressure;

import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.site.runtime.ActiveSiteRuntime;
import dev.sojourn.core.site.runtime.Cue;
import dev.sojourn.core.site.runtime.Disturbance;
import dev.sojourn.core.stage.Vitals;
import dev.sojourn.formats.block.BlockPos;
import java.util.random.RandomGenerator;

/** The ground is marked under a member and around them, and debris falls on each mark. */
final class Tremor implements Hazard {
  private static final int RUBBLE_TICKS = 40;

  /** Blocks from the member to the other marks: where one who dodges blindly will be. */
  private static final double SCATTER = 4;

  private final Vitals vitals;
  private final RandomGenerator random;

  Tremor(Vitals vitals, RandomGenerator random) {
    this.vitals = vitals;
    this.random = random;
  }

  @Override
  public void pulse(ActiveSiteRuntime site, Player member) {
    Location at = member.location();
    site.disturbances().add(new Disturbance(at.block(), site.age()));
    int others =
        switch (site.phase()) {
          case ONSET -> 1;
          case SURGE -> 2;
          case CRITICAL -> 4;
        };
    for (int mark = 0; mark < others; mark++) {
      double angle = random.nextDouble(2 * Math.PI);
      site.disturbances()
          .add(
              new Disturbance(
                  at.plus(SCATTER * Math.cos(angle), 0, SCATTER * Math.sin(angle)).block(),
                  site.age()));
    }
    site.cue(Cue.Kind.PULSE, at.block());
  }

  @Override
  public void tick(ActiveSiteRuntime site) {
    site.disturbances()
        .removeIf(mark -> site.age() - mark.born() >= Disturbance.WARNING + RUBBLE_TICKS);
    for (Disturbance mark : site.disturbances()) {
      if (site.age() - mark.born() == Disturbance.WARNING) {
        strike(site, mark.at());
      }
    }
  }

  private void strike(ActiveSiteRuntime site, BlockPos mark) {
    site.cue(Cue.Kind.IMPACT, mark);
    for (Player member : site.crew().present()) {
      if (member.location().distanceTo(site.locate(mark)) <= Disturbance.IMPACT_RADIUS) {
        vitals.damage(member, Hazard.damage(site));
      }
    }
  }
}
