package dev.sojourn.server.cli;

import dev.sojourn.engine.wiring.SiteSystem;
import dev.sojourn.formats.anvil.RegionFolder;
import dev.sojourn.formats.anvil.SavedWorldBorder;
import dev.sojourn.formats.anvil.WorldFolder;
import dev.sojourn.formats.block.NamespacedIds;
import dev.sojourn.formats.block.WorldEnvironment;
import dev.sojourn.minestom.registry.MinestomRegistries;
import dev.sojourn.server.drawing.MapMarker;
import dev.sojourn.server.drawing.MapSymbol;
import dev.sojourn.server.scan.HostStructureFinder;
import dev.sojourn.server.scan.SpotCsvWriter;
import dev.sojourn.server.scan.StoredChunkIndex;
import dev.sojourn.server.scan.WorldScanListener;
import dev.sojourn.server.scan.WorldScanSummary;
import dev.sojourn.server.scan.WorldScanner;
import dev.sojourn.server.worldmap.WorldMapRenderer;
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
      List<WorldScanListener> observers = new ArrayList<>(List.of(summary));
      if (csv != null) {
        observers.add(new SpotCsvWriter(csv::line));
      }
      if (png == null) {
        scan(dimension, border, chunkIndex, observers);
      } else {
        WorldMapRenderer map = new WorldMapRenderer(dimension.environment(), chunkIndex);
        HostStructureFinder structureFinder =
            new HostStructureFinder(SiteSystem.typesIn(List.of(), new MinestomRegistries()));
        observers.addAll(List.of(map, structureFinder));
        scan(dimension, border, chunkIndex, observers);
        List<MapMarker> markers = new ArrayList<>(markers(world, dimension));
        markers.addAll(hostMarkers(structureFinder.hosts(dimension, border)));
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
      List<WorldScanListener> observers) {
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
      observers.add((_, _) -> bar.step());
      new WorldScanner(dimension, border, observers).run(threads);
    } finally {
      if (isTerminal) {
        err.println();
      }
    }
  }

  private static List<MapMarker> markers(WorldFolder world, RegionFolder dimension) {
    return world.spawn().filter(_ -> dimension.environment() == WorldEnvironment.OVERWORLD).stream()
        .map(spawn -> new MapMarker(spawn.x(), spawn.z(), SPAWN, "World spawn"))
        .toList();
  }

  private static List<MapMarker> hostMarkers(List<HostStructure> hosts) {
    List<String> types = hosts.stream().map(host -> host.type().id()).distinct().sorted().toList();
    return hosts.stream()
        .map(host ->
            new MapMarker(
                host.anchor().x(),
                host.anchor().z(),
                new MapSymbol(
                    MapSymbol.Form.TRIANGLE,
                    SITE_COLOURS.get(types.indexOf(host.type().id()) % SITE_COLOURS.size())),
                "Site: " + NamespacedIds.path(host.type().id()).replace('_', ' ')))
        .toList();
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
