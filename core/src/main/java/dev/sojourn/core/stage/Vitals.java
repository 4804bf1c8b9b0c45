package dev.sojourn.core.stage;

import dev.sojourn.core.platform.Player;

/** A player's health and condition. Amounts are in half hearts. Nothing here fails. */
public interface Vitals {
  double health(Player player);

  /** Up to full health. The dead are not healed. */
  void heal(Player player, double amount);

  /** Hurts through armour, unless the player is protected or in a mode that takes no damage. */
  void damage(Player player, double amount);

  /**
   * Gives a status effect such as {@code minecraft:speed}; an unknown one is ignored.
   *
   * @param level from 1
   */
  void affect(Player player, String effect, int level, int ticks);

  GameMode gameMode(Player player);

  /** Whether the player can fly at will, by their game mode or by leave of the server. */
  boolean mayFly(Player player);

  /** The game's four modes. */
  enum GameMode {
    SURVIVAL,
    CREATIVE,
    ADVENTURE,
    SPECTATOR
  }
}
