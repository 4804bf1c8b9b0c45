package dev.sojourn.core.platform.guest;

/** The host has loaded or unloaded the world with this id. Published on the global thread. */
public record WorldChanged(String id) {}
