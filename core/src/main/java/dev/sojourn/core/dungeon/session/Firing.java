package dev.sojourn.core.dungeon.session;

/** A script's replay memory: how often it has run, and the game tick of the last time. */
public record Firing(int count, long lastAt) {}
