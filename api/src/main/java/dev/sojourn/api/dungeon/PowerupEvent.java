package dev.sojourn.api.dungeon;

import org.jetbrains.annotations.ApiStatus;

/**
 * What a powerup can answer to. It is told on the tick thread, and good only within that call.
 * Amounts are in half hearts. Later versions may add kinds.
 */
@ApiStatus.NonExtendable
public interface PowerupEvent {
  /** The bearer lost this much health, after armour, and lives. */
  record DamageTaken(double amount) implements PowerupEvent {
    @ApiStatus.Internal
    public DamageTaken {}
  }

  /** The bearer took this much health from an enemy, and not through {@link Enemy#hurt}. */
  record DamageDealt(Enemy enemy, double amount) implements PowerupEvent {
    @ApiStatus.Internal
    public DamageDealt {}
  }

  /** The bearer killed an enemy, by any means. */
  record EnemyDefeated(Enemy enemy) implements PowerupEvent {
    @ApiStatus.Internal
    public EnemyDefeated {}
  }

  /**
   * Twenty ticks have passed.
   *
   * @param count goes up by one each time, from no particular start: for doing a thing every so
   *     many seconds
   */
  record SecondPassed(long count) implements PowerupEvent {
    @ApiStatus.Internal
    public SecondPassed {}
  }
}
