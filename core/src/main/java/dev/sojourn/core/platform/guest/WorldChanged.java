package dev.sojourn.core.platform.guest;

/** The host has loaded or unloaded the world of that id. Published on the global owner. */
public record WorldChanged(String id) {}
