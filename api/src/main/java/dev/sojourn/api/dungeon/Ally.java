package dev.sojourn.api.dungeon;

/** A member of a run. */
public interface Ally extends Fighter {
  /** Up to full health. */
  void heal(double amount);
}
