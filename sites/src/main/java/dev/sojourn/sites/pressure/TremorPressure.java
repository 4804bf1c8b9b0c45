package dev.sojourn.sites.pressure;

import dev.sojourn.platform.Location;
import dev.sojourn.platform.Player;
import dev.sojourn.sites.runtime.ActiveSiteRuntime;
import dev.sojourn.sites.runtime.GroundDisturbance;
import dev.sojourn.sites.runtime.SiteCue;
import java.util.random.RandomGenerator;

/** The ground is marked under a member and around them, and debris falls on each mark. */
final class TremorPressure implements PressureBehaviour {
  private static final int RUBBLE_TICKS = 40;

  /** Blocks from the member to the other marks: where one who dodges blindly will be. */
  private static final double SCATTER = 4;

  private final RandomGenerator random;

  TremorPressure(RandomGenerator random) {
    this.random = random;
  }

  @Override
  public void pulse(ActiveSiteRuntime site, Player member) {
    Location at = member.location();
    site.disturbances().add(new GroundDisturbance(at.block(), site.age()));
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
              new GroundDisturbance(
                  at.plus(SCATTER * Math.cos(angle), 0, SCATTER * Math.sin(angle)).block(),
                  site.age()));
    }
    site.cue(SiteCue.Kind.PULSE, at.block());
  }

  @Override
  public void tick(ActiveSiteRuntime site) {
    site.disturbances()
        .removeIf(mark ->
            site.age() - mark.createdAt() >= GroundDisturbance.WARNING_TICKS + RUBBLE_TICKS);
    for (GroundDisturbance mark : site.disturbances()) {
      if (site.age() - mark.createdAt() == GroundDisturbance.WARNING_TICKS) {
        site.cue(SiteCue.Kind.IMPACT, mark.at());
        site.membersNear(mark.at(), GroundDisturbance.IMPACT_RADIUS)
            .forEach(member -> PressureBehaviour.hurt(site, member));
      }
    }
  }
}
