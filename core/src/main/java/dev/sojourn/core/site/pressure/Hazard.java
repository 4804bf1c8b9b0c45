package dev.sojourn.core.site.pressure;

import dev.sojourn.core.platform.Player;
import dev.sojourn.core.site.runtime.ActiveSiteRuntime;

/** One kind of pressure. It works from the members' places and the runtime, never from blocks. */
interface Hazard {
  /** A new disturbance is due, aimed at a member who is present. */
  void pulse(ActiveSiteRuntime site, Player member);

  /** Called each tick, for the disturbances that there are. */
  void tick(ActiveSiteRuntime site);

  static double damage(ActiveSiteRuntime site) {
    return site.parameters().pressure().damage() * site.adjustment().damage();
  }
}
