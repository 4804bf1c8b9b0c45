package dev.sojourn.platform;

/**
 * A snapshot of a player's vanilla state.
 *
 * @param state health, food, game mode, effects and inventory, in the platform's own encoding
 */
public record PlayerState(Location location, String state) {}
