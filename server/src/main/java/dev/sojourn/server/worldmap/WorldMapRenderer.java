package dev.sojourn.server.worldmap;

import static dev.sojourn.server.drawing.MapSymbol.swatch;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.sojourn.common.safety.SafetyResult;
import dev.sojourn.formats.anvil.AnvilChunkView;
import dev.sojourn.formats.anvil.ChunkReadResult;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.WorldEnvironment;
import dev.sojourn.server.drawing.ImageCanvas;
import dev.sojourn.server.drawing.MapLegend;
import dev.sojourn.server.drawing.MapPage;
import dev.sojourn.server.drawing.MapSymbol;
import dev.sojourn.server.scan.ChunkScanResult;
import dev.sojourn.server.scan.StoredChunkIndex;
import dev.sojourn.server.scan.WorldScanListener;
import dev.sojourn.server.scan.WorldScanSummary;
import dev.sojourn.server.scan.WorldScanner;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.function.IntConsumer;

/**
 * Collects terrain during a scan, and then draws it as a map, with the land that has no safe spot
 * hatched.
 */
public final class WorldMapRenderer implements WorldScanListener {
  private static final MapSymbol SPOT = new MapSymbol(MapSymbol.Form.DOT, 0xfff3b0);

  private final WorldEnvironment environment;
  private final WorldMapGrid grid;
  private final WorldMapRaster raster;
  private final MapColumnSampler columns;
  private final List<BlockPos> spots = new ArrayList<>();

  public WorldMapRenderer(WorldEnvironment environment, StoredChunkIndex chunkIndex) {
    this.environment = environment;
    StoredChunkIndex land = chunkIndex.withoutUnfinishedChunks();
    this.grid = WorldMapGrid.over(land.chunkXs(), land.chunkZs());
    this.raster = new WorldMapRaster(grid);
    this.columns = new MapColumnSampler(new BlockMapColours(), WorldScanner.finderFor(environment));
  }

  @Override
  public Runnable inspect(AnvilChunkView chunk) {
    List<Runnable> updates = new ArrayList<>();
    forSamples(
        chunk.pos(),
        (x, z, cell) -> {
          MapColumnSampler.Surface surface = columns.top(chunk, x, z);
          updates.add(() -> raster.addTerrain(cell, surface));
        });
    return () -> updates.forEach(Runnable::run);
  }

  @Override
  public void accept(ChunkPos chunk, ChunkReadResult<ChunkScanResult> outcome) {
    switch (outcome) {
      case ChunkReadResult.Finished<ChunkScanResult>(
              ChunkScanResult(SafetyResult.Safe safe, _)) -> {
        if (showsSpots()) {
          spots.add(safe.feet());
        }
      }
      case ChunkReadResult.Finished<ChunkScanResult> _ -> forCells(chunk, raster::addUnsafe);
      case ChunkReadResult.Unfinished<ChunkScanResult> _ ->
          forCells(chunk, cell -> raster.addUnknown(cell, WorldMapRaster.UNFINISHED));
      case ChunkReadResult.Damaged<ChunkScanResult> _, ChunkReadResult.TooOld<ChunkScanResult> _ ->
          forCells(chunk, cell -> raster.addUnknown(cell, WorldMapRaster.UNREADABLE));
      case ChunkReadResult.Absent<ChunkScanResult> _ -> {}
    }
  }

  /** Draws the map once the scan has ended, with any markers on top and in the legend. */
  public ImageCanvas draw(String title, WorldScanSummary summary, List<Marker> markers) {
    List<Marker> shown = markers.stream().filter(it -> grid.cell(it.x(), it.z()) >= 0).toList();
    String subtitle =
        "%s: %s of %s finished chunks have a safe spot"
            .formatted(
                environment.id(),
                MapPage.formatNumber(summary.safe()),
                MapPage.formatNumber(summary.finished()));
    MapPage page = new MapPage(title, subtitle, grid.east(), grid.south(), legend(summary, shown));
    page.paint(raster::colourAt);
    spots.forEach(spot -> page.mark(spot.x(), spot.z(), SPOT));
    shown.forEach(marker -> page.mark(marker.x(), marker.z(), marker.symbol()));
    return page.canvas();
  }

  private MapLegend legend(WorldScanSummary summary, List<Marker> markers) {
    MapSymbol hatched = new MapSymbol(MapSymbol.Form.HATCH, WorldMapRaster.UNSAFE);
    MapLegend legend =
        new MapLegend()
            .heading("Chunks")
            .entry(swatch(BlockMapColours.GRASS), "Safe: not hatched", summary.safe())
            .entry(hatched, "Unsafe: hatched", summary.finished() - summary.safe())
            .entry(swatch(WorldMapRaster.UNFINISHED), "Unfinished", summary.unfinished())
            .entry(swatch(WorldMapRaster.UNREADABLE), "Damaged or too old", summary.unreadable());
    if (!summary.causes().isEmpty()) {
      legend.heading("Why unsafe");
      summary.causes().forEach(cause -> legend.fact(cause.getKey(), cause.getValue()));
    }
    if (!spots.isEmpty() || !markers.isEmpty()) {
      legend.heading("Places");
    }
    if (!spots.isEmpty()) {
      legend.entry(SPOT, "Safe spot", spots.size());
    }
    markers.stream()
        .collect(groupingBy(Marker::kind, TreeMap::new, toList()))
        .forEach((kind, same) -> legend.entry(same.getFirst().symbol(), kind, same.size()));
    return legend;
  }

  /** Where a chunk is smaller than 32 pixels, the dots would hide the land. */
  private boolean showsSpots() {
    return grid.zoom() >= 2 * grid.step();
  }

  private interface Sampler {
    void accept(int x, int z, int cell);
  }

  private void forCells(ChunkPos chunk, IntConsumer action) {
    forSamples(chunk, (_, _, cell) -> action.accept(cell));
  }

  private void forSamples(ChunkPos chunk, Sampler sampler) {
    int stride = grid.stride();
    for (int z = chunk.minBlockZ() + stride / 2; z < chunk.minBlockZ() + 16; z += stride) {
      for (int x = chunk.minBlockX() + stride / 2; x < chunk.minBlockX() + 16; x += stride) {
        int cell = grid.cell(x, z);
        // A running server may have saved a chunk beyond the map since it was laid out.
        if (cell >= 0) {
          sampler.accept(x, z, cell);
        }
      }
    }
  }

  /**
   * A point of interest at a block.
   *
   * @param kind its name in the legend, which markers with the same symbol share
   */
  public record Marker(int x, int z, MapSymbol symbol, String kind) {}
}
