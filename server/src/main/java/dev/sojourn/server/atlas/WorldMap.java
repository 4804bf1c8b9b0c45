package dev.sojourn.server.atlas;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.sojourn.core.ground.Footing;
import dev.sojourn.formats.anvil.ChunkOutcome;
import dev.sojourn.formats.anvil.StoredChunk;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.Environment;
import dev.sojourn.server.picture.Canvas;
import dev.sojourn.server.picture.Legend;
import dev.sojourn.server.picture.Marker;
import dev.sojourn.server.picture.Sheet;
import dev.sojourn.server.picture.Symbol;
import dev.sojourn.server.scan.Finding;
import dev.sojourn.server.scan.Inventory;
import dev.sojourn.server.scan.Observer;
import dev.sojourn.server.scan.Scan;
import dev.sojourn.server.scan.Summary;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.function.IntConsumer;

/**
 * Collects terrain during a scan, and then draws it as a map, with the land that has no safe spot
 * hatched.
 */
public final class WorldMap implements Observer.OfBlocks {
  private static final Symbol SPOT = new Symbol(Symbol.Form.DOT, 0xfff3b0);

  private final Environment environment;
  private final Grid grid;
  private final Raster raster;
  private final Sketcher sketcher;
  private final List<BlockPos> spots = new ArrayList<>();

  public WorldMap(Environment environment, Inventory inventory) {
    this.environment = environment;
    Inventory land = inventory.withoutFringe();
    this.grid = Grid.over(land.chunkXs(), land.chunkZs());
    this.raster = new Raster(grid);
    this.sketcher = new Sketcher(new Pigments(), Scan.finderFor(environment));
  }

  @Override
  public Runnable inspect(StoredChunk chunk) {
    List<Runnable> strokes = new ArrayList<>();
    forSamples(
        chunk.pos(),
        (x, z, cell) -> {
          Sketcher.Top top = sketcher.top(chunk, x, z);
          strokes.add(() -> raster.addTerrain(cell, top));
        });
    return () -> strokes.forEach(Runnable::run);
  }

  @Override
  public void accept(ChunkPos chunk, ChunkOutcome<Finding> outcome) {
    switch (outcome) {
      case ChunkOutcome.Finished<Finding>(Finding(Footing.Safe safe, _)) -> {
        if (showsSpots()) {
          spots.add(safe.feet());
        }
      }
      case ChunkOutcome.Finished<Finding> _ -> forCells(chunk, raster::addUnsafe);
      case ChunkOutcome.Unfinished<Finding> _ ->
          forCells(chunk, cell -> raster.addUnknown(cell, Raster.UNFINISHED));
      case ChunkOutcome.Damaged<Finding> _, ChunkOutcome.TooOld<Finding> _ ->
          forCells(chunk, cell -> raster.addUnknown(cell, Raster.UNREADABLE));
      case ChunkOutcome.Absent<Finding> _ -> {}
    }
  }

  /** Draws the map once the scan has ended, with any markers on top and in the legend. */
  public Canvas draw(String title, Summary summary, List<Marker> markers) {
    List<Marker> shown = markers.stream().filter(it -> grid.cell(it.x(), it.z()) >= 0).toList();
    String subtitle =
        "%s: %s of %s finished chunks have a safe spot"
            .formatted(
                environment.id(), Sheet.figure(summary.safe()), Sheet.figure(summary.finished()));
    Sheet sheet = new Sheet(title, subtitle, grid.east(), grid.south(), legend(summary, shown));
    sheet.paint(raster::colourAt);
    spots.forEach(spot -> sheet.mark(spot.x(), spot.z(), SPOT));
    shown.forEach(marker -> sheet.mark(marker.x(), marker.z(), marker.symbol()));
    return sheet.canvas();
  }

  private Legend legend(Summary summary, List<Marker> markers) {
    Legend legend =
        new Legend()
            .heading("Chunks")
            .entry(Symbol.swatch(Pigments.GRASS), "Safe: not hatched", Sheet.figure(summary.safe()))
            .entry(
                new Symbol(Symbol.Form.HATCH, Raster.UNSAFE),
                "Unsafe: hatched",
                Sheet.figure(summary.finished() - summary.safe()))
            .entry(
                Symbol.swatch(Raster.UNFINISHED), "Unfinished", Sheet.figure(summary.unfinished()))
            .entry(
                Symbol.swatch(Raster.UNREADABLE),
                "Damaged or too old",
                Sheet.figure(summary.unreadable()));
    if (!summary.causes().isEmpty()) {
      legend.heading("Why unsafe");
      summary
          .causes()
          .forEach(cause -> legend.fact(cause.getKey(), Sheet.figure(cause.getValue())));
    }
    if (!spots.isEmpty() || !markers.isEmpty()) {
      legend.heading("Places");
    }
    if (!spots.isEmpty()) {
      legend.entry(SPOT, "Safe spot", Sheet.figure(spots.size()));
    }
    markers.stream()
        .collect(groupingBy(Marker::kind, TreeMap::new, toList()))
        .forEach((kind, same) ->
            legend.entry(same.getFirst().symbol(), kind, Sheet.figure(same.size())));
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
}
