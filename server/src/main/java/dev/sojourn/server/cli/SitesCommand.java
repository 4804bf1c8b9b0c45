package dev.sojourn.server.cli;

import dev.sojourn.core.site.host.StructureHost;
import dev.sojourn.core.site.type.SiteTypes;
import dev.sojourn.formats.anvil.RegionFolder;
import dev.sojourn.formats.anvil.SavedBorder;
import dev.sojourn.formats.anvil.WorldFolder;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.Environment;
import dev.sojourn.formats.datapack.Datapack;
import dev.sojourn.runtime.wiring.SiteSystem;
import dev.sojourn.server.scan.Csv;
import dev.sojourn.server.scan.HostSpotter;
import dev.sojourn.server.scan.Scan;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "sites",
    description =
        "Lists the structures of a world that can host a site, with their anchors, as CSV.")
final class SitesCommand implements Runnable {
  @Spec CommandSpec spec;

  @Parameters(paramLabel = "FOLDER", description = "A world's folder. It is only read.")
  Path folder;

  @Option(
      names = "--pack",
      paramLabel = "PACK",
      description = "A datapack with more site types. May be given several times.")
  List<Path> packs = List.of();

  @Option(
      names = "--dimension",
      paramLabel = "NAME",
      converter = ScanCommand.Dimension.class,
      description = "overworld, the_nether or the_end. Default: the one that FOLDER points at.")
  Optional<Environment> environment = Optional.empty();

  @Override
  public void run() {
    SiteTypes types = SiteSystem.typesIn(packs.stream().map(Datapack::open).toList());
    WorldFolder world = WorldFolder.open(folder);
    RegionFolder dimension = environment.map(world::dimension).orElseGet(world::mainDimension);
    HostSpotter spotter = new HostSpotter(types);
    SavedBorder border = world.border(dimension.environment());
    new Scan(dimension, border, List.of(spotter)).run(Runtime.getRuntime().availableProcessors());
    List<StructureHost> hosts = spotter.hosts(dimension, border);
    PrintWriter out = spec.commandLine().getOut();
    out.println("structure,x,y,z,site_type");
    for (StructureHost host : hosts) {
      BlockPos at = host.anchor();
      out.println(Csv.line(host.structure().id(), at.x(), at.y(), at.z(), host.type().id()));
    }
    out.flush();
  }
}
