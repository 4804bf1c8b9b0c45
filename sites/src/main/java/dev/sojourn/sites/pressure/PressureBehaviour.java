package dev.sojourn.sites.pressure;

import dev.sojourn.platform.Player;
import dev.sojourn.platform.game.DamageSource;
import dev.sojourn.platform.game.GamePlayer;
import dev.sojourn.sites.runtime.ActiveSiteRuntime;

/**
 * The behaviour of one kind of pressure. It uses only the members' positions and the runtime, and
 * never reads blocks.
 */
interface PressureBehaviour {
  /** Creates a new disturbance, aimed at a member who is present. */
  void pulse(ActiveSiteRuntime site, Player member);

  /** Called each tick, to update the existing disturbances. */
  void tick(ActiveSiteRuntime site);

  static void hurt(ActiveSiteRuntime site, Player member) {
    double damage = site.parameters().pressure().damage() * site.adjustment().damage();
    GamePlayer.of(member).damage(damage, DamageSource.GENERIC);
  }
}
