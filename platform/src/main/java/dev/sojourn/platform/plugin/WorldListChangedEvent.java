package dev.sojourn.platform.plugin;

/** The host has loaded or unloaded the world with this id. Published on the global thread. */
public record WorldListChangedEvent(String id) {}
