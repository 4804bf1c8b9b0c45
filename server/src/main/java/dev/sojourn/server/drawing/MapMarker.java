package dev.sojourn.server.drawing;

/**
 * A point of interest at a block.
 *
 * @param kind its name in the legend, which markers with the same symbol share
 */
public record MapMarker(int x, int z, MapSymbol symbol, String kind) {}
