package dev.sojourn.server.picture;

/**
 * A point of interest at a block.
 *
 * @param kind its name in the legend, which markers with the same symbol share
 */
public record Marker(int x, int z, Symbol symbol, String kind) {}
