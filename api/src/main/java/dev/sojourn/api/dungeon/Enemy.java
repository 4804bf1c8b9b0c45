package dev.sojourn.api.dungeon;

import org.jetbrains.annotations.ApiStatus;

/** A mob. Use it only on the tick thread, within the hook that was given it. */
@ApiStatus.NonExtendable
public interface Enemy extends Fighter {
  /** In half hearts. */
  double maxHealth();

  /** Hurts it through armour, in the bearer's name, by the end of the next tick. */
  void hurt(double amount);
}
