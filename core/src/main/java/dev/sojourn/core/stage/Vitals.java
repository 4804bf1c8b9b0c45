package dev.sojourn.core.stage;

import dev.sojourn.core.platform.Player;
import java.util.Map;

/** A player's health and condition. Amounts are in half hearts. Nothing here fails. */
public interface Vitals {
  double health(Player player);

  /** Up to full health. The dead are not healed. */
  void heal(Player player, double amount);

  /** Hurts through armour, unless the player is protected or in a mode that takes no damage. */
  void damage(Player player, double amount);

  /**
   * Gives a status effect such as {@code minecraft:speed}; an unknown one is ignored. It replaces
   * any of the same id. Runs and sites give theirs through {@code ActivityEffects}, which takes
   * them back.
   *
   * @param level from 1
   * @param ticks or {@link StatusEffect#ENDLESS}
   */
  void affect(Player player, String effect, int level, int ticks);

  /** Those that the player has now, by full id. */
  Map<String, StatusEffect> effects(Player player);

  void removeEffect(Player player, String effect);

  /** Puts out a player who is burning. */
  void extinguish(Player player);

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
