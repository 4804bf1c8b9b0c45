package dev.sojourn.server.cli;

import dev.sojourn.common.safety.SafetyResult;
import dev.sojourn.engine.wiring.SiteSystem;
import dev.sojourn.formats.anvil.ChunkReadResult;
import dev.sojourn.formats.anvil.RegionFolder;
import dev.sojourn.formats.anvil.SavedWorldBorder;
import dev.sojourn.formats.anvil.WorldFolder;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.NamespacedIds;
import dev.sojourn.formats.block.WorldEnvironment;
import dev.sojourn.minestom.registry.MinestomRegistries;
import dev.sojourn.server.drawing.MapSymbol;
import dev.sojourn.server.scan.ChunkScanResult;
import dev.sojourn.server.scan.CsvFormatter;
import dev.sojourn.server.scan.HostStructureFinder;
import dev.sojourn.server.scan.StoredChunkIndex;
import dev.sojourn.server.scan.WorldScanListener;
import dev.sojourn.server.scan.WorldScanSummary;
import dev.sojourn.server.scan.WorldScanner;
import dev.sojourn.server.worldmap.WorldMapRenderer;
import dev.sojourn.server.worldmap.WorldMapRenderer.Marker;
import dev.sojourn.sites.placement.HostStructure;
import java.io.Console;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarStyle;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

@Command(
    name = "scan",
    description = "Surveys a world for safe landing spots. The world is only read.",
    sortOptions = false)
final class WorldScanCommand implements Runnable {
  private static final int BAR_COLUMNS = 79;
  private static final MapSymbol SPAWN = new MapSymbol(MapSymbol.Form.DIAMOND, 0xffffff);
  private static final List<Integer> SITE_COLOURS = List.of(0xff4fd8, 0xff9f1c, 0x3ff0ff);

  @Spec CommandSpec spec;

  @Parameters(paramLabel = "FOLDER", description = "A server's, a world's or a region folder.")
  Path folder;

  @Option(
      names = "--dimension",
      paramLabel = "NAME",
      converter = DimensionConverter.class,
      description = "overworld, the_nether or the_end. Default: the one that FOLDER points at.")
  Optional<WorldEnvironment> environment = Optional.empty();

  @Option(
      names = "--spots",
      paramLabel = "OUT.csv",
      description = "Lists one safe spot for each chunk that has one, as x,y,z,biome.")
  Optional<Path> spotsFile = Optional.empty();

  @Option(names = "--map", paramLabel = "OUT.png", description = "Draws a map.")
  Optional<Path> mapFile = Optional.empty();

  @Option(names = "--threads", paramLabel = "N", description = "Default: one for each core.")
  int threads = Runtime.getRuntime().availableProcessors();

  @Override
  public void run() {
    if (threads < 1) {
      throw new ParameterException(spec.commandLine(), "--threads must be 1 or more.");
    }
    if (mapFile.isPresent()
        && mapFile.map(OutputFile::destination).equals(spotsFile.map(OutputFile::destination))) {
      throw new ParameterException(spec.commandLine(), "--spots and --map need a file each.");
    }
    WorldFolder world = WorldFolder.open(folder);
    RegionFolder dimension = environment.map(world::dimension).orElseGet(world::mainDimension);
    spotsFile.ifPresent(path -> OutputFile.requireOutside(path, world.ownFolders()));
    mapFile.ifPresent(path -> OutputFile.requireOutside(path, world.ownFolders()));

    SavedWorldBorder border = world.border(dimension.environment());
    WorldScanSummary summary = new WorldScanSummary();
    // Both are opened first, so that a wrong path does not show only after an hour's scan.
    try (OutputFile csv = spotsFile.map(OutputFile::new).orElse(null);
        OutputFile png = mapFile.map(OutputFile::new).orElse(null)) {
      StoredChunkIndex chunkIndex = StoredChunkIndex.of(dimension);
      List<WorldScanListener> listeners = new ArrayList<>(List.of(summary));
      if (csv != null) {
        csv.line("x,y,z,biome");
        listeners.add((_, outcome) -> writeSpot(csv, outcome));
      }
      if (png == null) {
        scan(dimension, border, chunkIndex, listeners);
      } else {
        WorldMapRenderer map = new WorldMapRenderer(dimension.environment(), chunkIndex);
        HostStructureFinder structures =
            new HostStructureFinder(SiteSystem.typesIn(List.of(), new MinestomRegistries()));
        listeners.addAll(List.of(map, structures));
        scan(dimension, border, chunkIndex, listeners);
        List<Marker> markers = markers(world, dimension, structures.hosts(dimension, border));
        png.write(map.draw(world.name(), summary, markers).png());
      }
    }
    PrintWriter out = spec.commandLine().getOut();
    out.format("Scanned %s in %s%n%n", dimension.environment().id(), dimension.path());
    summary.print(out);
  }

  private void scan(
      RegionFolder dimension,
      SavedWorldBorder border,
      StoredChunkIndex chunkIndex,
      List<WorldScanListener> listeners) {
    boolean isTerminal =
        Optional.ofNullable(System.console()).map(Console::isTerminal).orElse(false);
    PrintWriter err = spec.commandLine().getErr();
    // The library draws its last line more than once, and its console consumer may end it twice.
    AtomicReference<String> last = new AtomicReference<>();
    Consumer<String> draw =
        line -> {
          if (!line.equals(last.getAndSet(line))) {
            err.format(isTerminal ? "\r%s" : "%s%n", line).flush();
          }
        };
    try (ProgressBar bar =
        ProgressBar.builder()
            .setStyle(ProgressBarStyle.ASCII)
            .setInitialMax(chunkIndex.chunks())
            .setUnit(" chunks", 1)
            .setUpdateIntervalMillis(isTerminal ? 200 : 10_000)
            .setConsumer(new DelegatingProgressBarConsumer(draw, BAR_COLUMNS))
            .build()) {
      listeners.add((_, _) -> bar.step());
      new WorldScanner(dimension, border, listeners).run(threads);
    } finally {
      if (isTerminal) {
        err.println();
      }
    }
  }

  private static void writeSpot(OutputFile csv, ChunkReadResult<ChunkScanResult> outcome) {
    if (outcome instanceof ChunkReadResult.Finished<ChunkScanResult>(ChunkScanResult result)
        && result.safety() instanceof SafetyResult.Safe(BlockPos feet, String biome)) {
      csv.line(CsvFormatter.line(feet.x(), feet.y(), feet.z(), biome));
    }
  }

  private static List<Marker> markers(
      WorldFolder world, RegionFolder dimension, List<HostStructure> hosts) {
    List<Marker> markers = new ArrayList<>();
    if (dimension.environment() == WorldEnvironment.OVERWORLD) {
      world.spawn().ifPresent(at -> markers.add(new Marker(at.x(), at.z(), SPAWN, "World spawn")));
    }
    List<String> types = hosts.stream().map(host -> host.type().id()).distinct().sorted().toList();
    for (HostStructure host : hosts) {
      int colour = SITE_COLOURS.get(types.indexOf(host.type().id()) % SITE_COLOURS.size());
      MapSymbol symbol = new MapSymbol(MapSymbol.Form.TRIANGLE, colour);
      String kind = "Site: " + NamespacedIds.path(host.type().id()).replace('_', ' ');
      markers.add(new Marker(host.anchor().x(), host.anchor().z(), symbol, kind));
    }
    return markers;
  }

  static final class DimensionConverter implements ITypeConverter<WorldEnvironment> {
    @Override
    public WorldEnvironment convert(String text) {
      String name = text.toLowerCase(Locale.ROOT).replaceFirst("^(minecraft:)?(the[_ -])?", "");
      for (WorldEnvironment known : WorldEnvironment.values()) {
        if (known.name().equalsIgnoreCase(name)) {
          return known;
        }
      }
      throw new TypeConversionException("'" + text + "' is not overworld, the_nether or the_end");
    }
  }
}
