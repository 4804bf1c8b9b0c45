package dev.sojourn.core.platform;

/**
 * What the game itself knows of a player.
 *
 * @param state health, food, game mode, effects and inventory, in the platform's own encoding
 */
public record Body(Location location, String state) {}
