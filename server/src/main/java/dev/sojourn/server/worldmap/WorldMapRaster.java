package dev.sojourn.server.worldmap;

import dev.sojourn.server.drawing.MapColours;

/**
 * The colour, height and safety sampled for each cell of a world map. A cell that spans many chunks
 * shows their mean.
 */
final class WorldMapRaster {
  static final int UNFINISHED = 0x2f3744;
  static final int UNREADABLE = 0xd05ce3;
  static final int UNSAFE = 0xff4d4d;

  /** The period of the hatching: two of every this many pixel diagonals are drawn. */
  private static final int HATCH = 8;

  private static final int FARTHEST_SLOPE = 6;

  private final WorldMapGrid grid;
  private final float[] red;
  private final float[] green;
  private final float[] blue;
  private final float[] heights;
  private final float[] samples;
  private final float[] unsafe;

  /** The colour of a cell with a chunk that was not judged; 0 for any other. */
  private final int[] unknown;

  WorldMapRaster(WorldMapGrid grid) {
    this.grid = grid;
    int cells = grid.width() * grid.height();
    red = new float[cells];
    green = new float[cells];
    blue = new float[cells];
    heights = new float[cells];
    samples = new float[cells];
    unsafe = new float[cells];
    unknown = new int[cells];
  }

  void addTerrain(int cell, MapColumnSampler.Surface surface) {
    red[cell] += surface.rgb() >> 16;
    green[cell] += surface.rgb() >> 8 & 0xff;
    blue[cell] += surface.rgb() & 0xff;
    heights[cell] += surface.y();
    samples[cell]++;
  }

  void addUnsafe(int cell) {
    unsafe[cell]++;
  }

  /** One unreadable chunk shows, however much else shares its cell. */
  void addUnknown(int cell, int rgb) {
    if (unknown[cell] != UNREADABLE) {
      unknown[cell] = rgb;
    }
  }

  int colourAt(int across, int down) {
    int cell = grid.cellAtPixel(across, down);
    if (samples[cell] == 0 || unknown[cell] == UNREADABLE) {
      return unknown[cell] == 0 ? MapColours.BLANK : unknown[cell];
    }
    int ground = shade(mean(red, cell) << 16 | mean(green, cell) << 8 | mean(blue, cell), cell);
    double share = unsafe[cell] / samples[cell];
    return (across + down) % HATCH < 2
        ? MapColours.mix(ground, UNSAFE, 0.6 * share)
        : MapColours.mix(ground, MapColours.BACKGROUND, 0.3 * share);
  }

  /**
   * Lights the land from the north-west. The nearest cells pick out trees and banks, and farther
   * ones the hills.
   */
  private int shade(int rgb, int cell) {
    double slope = 0.2 * rise(cell, 1);
    for (int distance = 2; distance <= FARTHEST_SLOPE; distance++) {
      slope += 0.1 * rise(cell, distance) / distance;
    }
    // Averaging flattens a coarse map, so its slopes are exaggerated to compensate.
    double light = Math.tanh(slope / Math.pow(grid.step(), 0.6));
    return light > 0
        ? MapColours.mix(rgb, 0xfffbe8, 0.3 * light)
        : MapColours.mix(rgb, 0, -0.45 * light);
  }

  /** How far a cell stands above those that lie so many cells to its west and north. */
  private double rise(int cell, int distance) {
    int north = cell - distance * grid.width();
    return (cell % grid.width() >= distance ? above(cell, cell - distance) : 0)
        + (north >= 0 ? above(cell, north) : 0);
  }

  private double above(int cell, int other) {
    return samples[other] == 0
        ? 0
        : heights[cell] / samples[cell] - heights[other] / samples[other];
  }

  private int mean(float[] sums, int cell) {
    return Math.min(255, Math.round(sums[cell] / samples[cell]));
  }
}
