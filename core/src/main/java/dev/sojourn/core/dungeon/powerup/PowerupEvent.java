package dev.sojourn.core.dungeon.powerup;

/** What a powerup can answer to. Amounts are in half hearts, after armour. */
public sealed interface PowerupEvent {
  record DamageTaken(double amount) implements PowerupEvent {}

  record DamageDealt(double amount) implements PowerupEvent {}

  record EnemyDefeated() implements PowerupEvent {}

  record SecondPassed() implements PowerupEvent {}
}
