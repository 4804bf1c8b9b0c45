package dev.sojourn.server.cli;

import dev.sojourn.core.site.host.StructureHost;
import dev.sojourn.formats.anvil.RegionFolder;
import dev.sojourn.formats.anvil.SavedBorder;
import dev.sojourn.formats.anvil.WorldFolder;
import dev.sojourn.formats.block.Environment;
import dev.sojourn.formats.block.Ids;
import dev.sojourn.runtime.wiring.SiteSystem;
import dev.sojourn.server.atlas.WorldMap;
import dev.sojourn.server.picture.Marker;
import dev.sojourn.server.picture.Symbol;
import dev.sojourn.server.scan.HostSpotter;
import dev.sojourn.server.scan.Inventory;
import dev.sojourn.server.scan.Observer;
import dev.sojourn.server.scan.ProgressBar;
import dev.sojourn.server.scan.Scan;
import dev.sojourn.server.scan.SpotList;
import dev.sojourn.server.scan.Summary;
import java.io.Console;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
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
final class ScanCommand implements Runnable {
  private static final Symbol SPAWN = new Symbol(Symbol.Form.DIAMOND, 0xffffff);
  private static final List<Integer> SITE_COLOURS = List.of(0xff4fd8, 0xff9f1c, 0x3ff0ff);

  @Spec CommandSpec spec;

  @Parameters(paramLabel = "FOLDER", description = "A server's, a world's or a region folder.")
  Path folder;

  @Option(
      names = "--dimension",
      paramLabel = "NAME",
      converter = Dimension.class,
      description = "overworld, the_nether or the_end. Default: the one that FOLDER points at.")
  Optional<Environment> environment = Optional.empty();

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

    SavedBorder border = world.border(dimension.environment());
    Summary summary = new Summary();
    // Both are opened first, so that a wrong path does not show only after an hour's scan.
    try (OutputFile csv = spotsFile.map(OutputFile::new).orElse(null);
        OutputFile png = mapFile.map(OutputFile::new).orElse(null)) {
      Inventory inventory = Inventory.of(dimension);
      List<Observer> observers = new ArrayList<>(List.of(summary));
      if (csv != null) {
        observers.add(new SpotList(csv::line));
      }
      if (png == null) {
        scan(dimension, border, inventory, observers);
      } else {
        WorldMap map = new WorldMap(dimension.environment(), inventory);
        HostSpotter spotter = new HostSpotter(SiteSystem.typesIn(List.of()));
        observers.addAll(List.of(map, spotter));
        scan(dimension, border, inventory, observers);
        List<Marker> markers = new ArrayList<>(markers(world, dimension));
        markers.addAll(hostMarkers(spotter.hosts(dimension, border)));
        png.write(map.draw(world.name(), summary, markers).png());
      }
    }
    PrintWriter out = spec.commandLine().getOut();
    out.format("Scanned %s in %s%n%n", dimension.environment().id(), dimension.path());
    summary.print(out);
  }

  private void scan(
      RegionFolder dimension, SavedBorder border, Inventory inventory, List<Observer> observers) {
    boolean isTerminal =
        Optional.ofNullable(System.console()).map(Console::isTerminal).orElse(false);
    PrintWriter err = spec.commandLine().getErr();
    try (ProgressBar bar = new ProgressBar(err, isTerminal, inventory.chunks())) {
      observers.add(bar);
      new Scan(dimension, border, observers).run(threads);
    }
  }

  private static List<Marker> markers(WorldFolder world, RegionFolder dimension) {
    return world.spawn().filter(_ -> dimension.environment() == Environment.OVERWORLD).stream()
        .map(spawn -> new Marker(spawn.x(), spawn.z(), SPAWN, "World spawn"))
        .toList();
  }

  private static List<Marker> hostMarkers(List<StructureHost> hosts) {
    List<String> types = hosts.stream().map(host -> host.type().id()).distinct().sorted().toList();
    return hosts.stream()
        .map(host ->
            new Marker(
                host.anchor().x(),
                host.anchor().z(),
                new Symbol(
                    Symbol.Form.TRIANGLE,
                    SITE_COLOURS.get(types.indexOf(host.type().id()) % SITE_COLOURS.size())),
                "Site: " + Ids.path(host.type().id()).replace('_', ' ')))
        .toList();
  }

  static final class Dimension implements ITypeConverter<Environment> {
    @Override
    public Environment convert(String text) {
      String name = text.toLowerCase(Locale.ROOT).replaceFirst("^(minecraft:)?(the[_ -])?", "");
      for (Environment known : Environment.values()) {
        if (known.name().equalsIgnoreCase(name)) {
          return known;
        }
      }
      throw new TypeConversionException("'" + text + "' is not overworld, the_nether or the_end");
    }
  }
}
