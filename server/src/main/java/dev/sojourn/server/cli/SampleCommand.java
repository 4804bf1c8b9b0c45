package dev.sojourn.server.cli;

import dev.sojourn.engine.addon.AddOnRegistry;
import dev.sojourn.engine.config.ServerFolder;
import dev.sojourn.engine.wiring.GameSystems;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.formats.document.NameMatcher;
import dev.sojourn.minestom.registry.MinestomRegistries;
import dev.sojourn.rtp.config.RegionAreaConfig;
import dev.sojourn.rtp.config.RtpConfig;
import dev.sojourn.rtp.selection.TiledChunkSet;
import dev.sojourn.rtp.selection.WeightedChunkPool;
import dev.sojourn.server.boot.ServerConfig;
import dev.sojourn.server.drawing.MapPage;
import dev.sojourn.server.worldmap.PickDensityPlot;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
    name = "sample",
    description = "Picks chunks from a teleport region's shape, as CSV chunk_x,chunk_z.",
    sortOptions = false)
final class SampleCommand implements Runnable {
  private static final int LINES_BETWEEN_CHECKS = 8192;

  @Spec CommandSpec spec;

  @Option(names = "--dir", paramLabel = "DIR", description = "The server's folder. Default: run.")
  Optional<Path> dir = Optional.empty();

  @Option(names = "--region", paramLabel = "NAME", description = "Default: the first.")
  Optional<String> region = Optional.empty();

  @Option(names = "--count", paramLabel = "N", required = true, description = "How many picks.")
  long count;

  @Option(
      names = "--seed",
      paramLabel = "S",
      description = "A whole number. Default: a random one.")
  long seed = new SplittableRandom().nextLong();

  @Option(names = "--map", paramLabel = "OUT.png", description = "Draws the density of the picks.")
  Optional<Path> mapFile = Optional.empty();

  @Override
  public void run() {
    if (count < 0) {
      throw new ParameterException(spec.commandLine(), "--count cannot be negative.");
    }
    if (dir.filter(Files::notExists).isPresent()) {
      throw new InputException("There is no folder " + dir.get() + ".");
    }
    ServerFolder folder = new ServerFolder(dir.orElse(Path.of("run")));
    try (AddOnRegistry addOns = AddOnRegistry.in(folder.addons())) {
      sample(areas(folder, GameSystems.with(addOns, new MinestomRegistries())));
    }
  }

  private void sample(Map<String, RegionAreaConfig> areas) {
    String name = region.map(typed -> named(typed, areas)).orElse(areas.keySet().iterator().next());
    RegionAreaConfig area = areas.getOrDefault(name, RegionAreaConfig.DEFAULT);
    WeightedChunkPool pool =
        new WeightedChunkPool(TiledChunkSet.of(area.outline()), area.placedDistribution());
    if (pool.size() == 0) {
      throw new InputException(
          "The region " + name + " holds the centre of no chunk. Make its shape larger.");
    }
    if (mapFile.isEmpty()) {
      pick(pool, _ -> {});
      return;
    }
    try (OutputFile png = new OutputFile(mapFile.get())) {
      PickDensityPlot plot = new PickDensityPlot(area.outline(), pool.size(), count);
      pick(pool, plot::add);
      String distribution =
          area.placedDistribution().distribution().name().toLowerCase(Locale.ROOT);
      String about =
          "%s picks, %s, seed %s".formatted(MapPage.formatNumber(count), distribution, seed);
      png.write(plot.draw(name, about).png());
    }
  }

  private void pick(WeightedChunkPool pool, Consumer<ChunkPos> also) {
    PrintWriter out = spec.commandLine().getOut();
    SplittableRandom random = new SplittableRandom(seed);
    out.print("chunk_x,chunk_z\n");
    for (long done = 1; done <= count; done++) {
      ChunkPos chunk = ChunkPos.ofKey(pool.pick(random));
      out.print(chunk.x() + "," + chunk.z() + "\n");
      also.accept(chunk);
      // A reader such as head may have gone. System.out keeps its errors from a writer over it.
      if (done % LINES_BETWEEN_CHECKS == 0 && mapFile.isEmpty() && System.out.checkError()) {
        break;
      }
    }
    out.flush();
  }

  /** By region, the default first. One with no shape has the ring that a generated world gives. */
  private static Map<String, RegionAreaConfig> areas(ServerFolder folder, GameSystems systems) {
    Map<String, RegionAreaConfig> areas = new LinkedHashMap<>();
    ServerConfig.of(folder, Optional.empty(), systems)
        .rules()
        .configOf(RtpConfig.class)
        .orElseThrow(
            () -> new InputException("Teleport is switched off in " + folder.config() + "."))
        .regions()
        .forEach(
            config -> areas.put(config.name(), config.area().orElse(RegionAreaConfig.DEFAULT)));
    return areas.isEmpty() ? Map.of("wild", RegionAreaConfig.DEFAULT) : areas;
  }

  private static String named(String typed, Map<String, RegionAreaConfig> areas) {
    return NameMatcher.find(typed, areas.keySet())
        .orElseThrow(() ->
            new InputException(
                "There is no region "
                    + NameMatcher.quote(typed)
                    + "."
                    + NameMatcher.hint(typed, areas.keySet())));
  }
}
