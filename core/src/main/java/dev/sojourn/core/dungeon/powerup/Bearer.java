package dev.sojourn.core.dungeon.powerup;

import java.util.UUID;

/** A player as one of their powerups sees them. It is good for the length of one hook. */
public interface Bearer {
  UUID id();

  /** Of this powerup, from 1. */
  int level();

  /** In half hearts, up to full health. */
  void heal(double amount);

  /** Gives a status effect such as {@code minecraft:speed}, at a level from 1. */
  void affect(String effect, int level, int ticks);
}
