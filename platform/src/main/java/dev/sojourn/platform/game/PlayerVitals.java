package dev.sojourn.platform.game;

import dev.sojourn.platform.Player;
import java.util.Map;

/** A player's health and condition. Amounts are in half hearts. Nothing here fails. */
public interface PlayerVitals {
  double health(Player player);

  /** Heals up to full health. A dead player is not healed. */
  void heal(Player player, double amount);

  /**
   * Deals damage that ignores armour, unless the player is protected or their game mode prevents
   * it.
   */
  void damage(Player player, double amount);

  /**
   * Gives a status effect such as {@code minecraft:speed}; an unknown one is ignored. It replaces
   * any of the same id. Runs and sites give theirs through {@code ActivityEffects}, which takes
   * them back.
   *
   * @param level from 1
   * @param ticks or {@link StatusEffect#ENDLESS}
   */
  void addEffect(Player player, String effect, int level, int ticks);

  /** The player's current status effects, by full id. */
  Map<String, StatusEffect> effects(Player player);

  void removeEffect(Player player, String effect);

  /** Puts out a player who is burning. */
  void extinguish(Player player);

  GameMode gameMode(Player player);

  /** Whether the player can fly at will, by their game mode or because the server allows it. */
  boolean mayFly(Player player);

  /** The game's four modes. */
  enum GameMode {
    SURVIVAL,
    CREATIVE,
    ADVENTURE,
    SPECTATOR
  }
}
