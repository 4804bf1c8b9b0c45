package dev.sojourn.core.dungeon.session;

/** How often a script has run, and the game tick of the last time. */
public record Firing(int count, long lastAt) {}
