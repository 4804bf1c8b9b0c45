package dev.sojourn.core.site.pressure;

import dev.sojourn.core.platform.Player;
import dev.sojourn.core.site.runtime.ActiveSiteRuntime;

/**
 * The behaviour of one kind of pressure. It uses only the members' positions and the runtime, and
 * never reads blocks.
 */
interface Hazard {
  /** Creates a new disturbance, aimed at a member who is present. */
  void pulse(ActiveSiteRuntime site, Player member);

  /** Called each tick, to update the existing disturbances. */
  void tick(ActiveSiteRuntime site);

  static double damage(ActiveSiteRuntime site) {
    return site.parameters().pressure().damage() * site.adjustment().damage();
  }
}
