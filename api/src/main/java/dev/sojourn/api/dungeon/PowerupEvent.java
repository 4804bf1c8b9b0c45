package dev.sojourn.api.dungeon;

/** What a powerup can answer to. Amounts are in half hearts. Later versions may add kinds. */
public interface PowerupEvent {
  /** The bearer lost this much health, after armour, and lives. */
  record DamageTaken(double amount) implements PowerupEvent {}

  /** The bearer took this much health from an enemy, and not through {@link Enemy#hurt}. */
  record DamageDealt(Enemy enemy, double amount) implements PowerupEvent {}

  /** The bearer killed an enemy, by any means. */
  record EnemyDefeated(Enemy enemy) implements PowerupEvent {}

  /**
   * Twenty ticks have passed.
   *
   * @param count goes up by one each time, from no particular start: for doing a thing every so
   *     many seconds
   */
  record SecondPassed(long count) implements PowerupEvent {}
}
