package dev.sojourn.api.dungeon;

/** A mob. */
public interface Enemy extends Fighter {
  double maxHealth();

  /** Hurts it through armour, in the bearer's name, by the end of the next tick. */
  void hurt(double amount);
}
