package dev.sojourn.api.teleport;

/**
 * The block that holds an arriving player's feet. It is immutable, so any thread may keep it.
 *
 * @param world the world's name in the config, such as {@code overworld}
 */
public record Landing(String world, int x, int y, int z) {}
