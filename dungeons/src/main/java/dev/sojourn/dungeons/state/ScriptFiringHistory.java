package dev.sojourn.dungeons.state;

/** How often a script has run, and the game tick of the last time. */
public record ScriptFiringHistory(int count, long lastAt) {}
