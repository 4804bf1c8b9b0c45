package dev.sojourn.api.dungeon;

import org.jetbrains.annotations.ApiStatus;

/** A member of a run. Use it only on the tick thread, within the hook that was given it. */
@ApiStatus.NonExtendable
public interface Ally extends Fighter {
  /** Gives back so many half hearts, up to full health. */
  void heal(double amount);
}
