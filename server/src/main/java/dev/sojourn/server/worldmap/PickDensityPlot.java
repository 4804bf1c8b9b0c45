package dev.sojourn.server.worldmap;

import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.rtp.shape.PlacedShape;
import dev.sojourn.server.drawing.ImageCanvas;
import dev.sojourn.server.drawing.MapAxis;
import dev.sojourn.server.drawing.MapColours;
import dev.sojourn.server.drawing.MapLegend;
import dev.sojourn.server.drawing.MapPage;
import dev.sojourn.server.drawing.MapSymbol;
import java.util.Arrays;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.Locale;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Counts teleport picks in square bins of whole chunks, and draws their density over a region's
 * shape.
 */
public final class PickDensityPlot {
  private static final int PIXELS = 720;
  private static final int MIN_BINS = 12;
  private static final int MAX_BINS = 180;

  /** At this count, random noise in a bin is about 10%, so a real gradient is visible. */
  private static final int PICKS_PER_BIN = 100;

  private static final int PROBES = 16;
  private static final int[] RAMP = {0x2a2058, 0x3b5a92, 0x25938c, 0x66c663, 0xf7e63c};

  private final PlacedShape outline;
  private final long chunks;
  private final ChunkPos corner;
  private final int binSide;
  private final int bins;
  private final long[] counts;
  private long picks;

  /** A plot for about {@code expectedPicks} picks from an outline of {@code chunks} chunks. */
  public PickDensityPlot(PlacedShape outline, long chunks, long expectedPicks) {
    this.outline = outline;
    this.chunks = chunks;
    int reach = (int) Math.min(outline.shape().reach(), 1.5 * PlacedShape.MAX_RADIUS) + 16;
    corner =
        ChunkPos.containing((int) outline.centre().x() - reach, (int) outline.centre().z() - reach);
    int side = 2 * reach / 16 + 2;
    long wanted =
        Math.round(Math.sqrt((double) PICKS_PER_BIN * chunks / Math.max(1, expectedPicks)));
    binSide = Math.clamp(wanted, Math.ceilDiv(side, MAX_BINS), Math.ceilDiv(side, MIN_BINS));
    bins = Math.ceilDiv(side, binSide);
    counts = new long[bins * bins];
  }

  public void add(ChunkPos pick) {
    counts[binOf(pick.x(), pick.z())]++;
    picks++;
  }

  public ImageCanvas draw(String title, String subtitle) {
    double[] land = IntStream.range(0, counts.length).mapToDouble(this::chunksIn).toArray();
    double even = (double) Math.max(1, picks) / chunks;
    double[] densities =
        IntStream.range(0, counts.length)
            .mapToDouble(bin -> counts[bin] / Math.max(1, land[bin]) / even)
            .toArray();
    int top = scaleTop(land, densities);
    IntSummaryStatistics columns = used(land, bin -> bin % bins);
    IntSummaryStatistics rows = used(land, bin -> bin / bins);
    int widest = Math.max(columns.getMax() - columns.getMin(), rows.getMax() - rows.getMin()) + 1;
    double scale = PIXELS / (16.0 * binSide * widest);
    MapAxis east = axis(corner.x(), columns, scale);
    MapAxis south = axis(corner.z(), rows, scale);
    MapPage page = new MapPage(title, subtitle, east, south, legend(top));
    page.paint((across, down) -> {
      int x = chunkAt(east, across);
      int z = chunkAt(south, down);
      return outline.containsChunk(x, z)
          ? MapColours.ramp(densities[binOf(x, z)] / top, RAMP)
          : MapColours.BLANK;
    });
    return page.canvas();
  }

  /**
   * The top of the colour scale: twice the mean, or more if some bin is denser. Bins that lie
   * mostly outside the shape are ignored.
   */
  private static int scaleTop(double[] land, double[] densities) {
    double fullest = Arrays.stream(land).max().orElse(0);
    return IntStream.range(0, land.length)
        .filter(bin -> land[bin] >= fullest / 2)
        .mapToObj(bin -> (int) Math.max(2, Math.round(densities[bin])))
        .max(Comparator.naturalOrder())
        .orElse(2);
  }

  private MapLegend legend(int top) {
    MapLegend legend = new MapLegend().heading("Picks for each chunk");
    for (int stop = RAMP.length - 1; stop >= 0; stop--) {
      double density = (double) top * stop / (RAMP.length - 1);
      legend.entry(
          MapSymbol.swatch(RAMP[stop]), String.format(Locale.ROOT, "%.2fx the mean", density));
    }
    return legend
        .entry(MapSymbol.swatch(MapColours.BLANK), "Outside the shape")
        .heading("Sample")
        .fact("Picks", picks)
        .fact("Chunks in the shape", chunks)
        .fact("Side of a bin, in chunks", binSide);
  }

  /** Exact for a small bin, and estimated from a lattice of probes for a large one. */
  private double chunksIn(int bin) {
    int west = corner.x() + bin % bins * binSide;
    int north = corner.z() + bin / bins * binSide;
    int probes = outline.isUniform(west, north, binSide) ? 1 : Math.min(PROBES, binSide);
    double apart = (double) binSide / probes;
    long inside =
        IntStream.range(0, probes * probes)
            .filter(probe ->
                outline.containsChunk(
                    west + (int) (probe % probes * apart + apart / 2),
                    north + (int) (Math.floorDiv(probe, probes) * apart + apart / 2)))
            .count();
    return inside * apart * apart;
  }

  private IntSummaryStatistics used(double[] land, IntUnaryOperator coordinate) {
    IntSummaryStatistics used =
        IntStream.range(0, counts.length)
            .filter(bin -> land[bin] > 0 || counts[bin] > 0)
            .map(coordinate)
            .summaryStatistics();
    return used.getCount() > 0 ? used : IntStream.range(0, bins).summaryStatistics();
  }

  private MapAxis axis(int firstChunk, IntSummaryStatistics used, double scale) {
    return MapAxis.of(
        16 * (firstChunk + used.getMin() * binSide),
        16 * (firstChunk + (used.getMax() + 1) * binSide),
        scale);
  }

  private static int chunkAt(MapAxis axis, int pixel) {
    return (int) Math.floor(axis.spans().getFirst().from() + (pixel + 0.5) / axis.scale()) >> 4;
  }

  /** An add-on's shape may hold chunks beyond the reach that it claims. */
  private int binOf(int chunkX, int chunkZ) {
    return Math.clamp((chunkZ - corner.z()) / binSide, 0, bins - 1) * bins
        + Math.clamp((chunkX - corner.x()) / binSide, 0, bins - 1);
  }
}
