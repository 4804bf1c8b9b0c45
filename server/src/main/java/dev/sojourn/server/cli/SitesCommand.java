package dev.sojourn.server.cli;

import dev.sojourn.core.site.host.StructureHost;
import dev.sojourn.core.site.type.SiteTypes;
import dev.sojourn.formats.anvil.WorldFolder;
import dev.sojourn.formats.datapack.Datapack;
import dev.sojourn.server.wiring.SiteSystem;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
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

  @Override
  public void run() {
    SiteTypes types = SiteSystem.typesIn(packs.stream().map(Datapack::open).toList());
    List<StructureHost> hosts =
        StructureHost.allIn(WorldFolder.open(folder).mainDimension(), types);
    PrintWriter out = spec.commandLine().getOut();
    out.println("structure,x,y,z,site_type");
    hosts.forEach(host ->
        out.println(
            String.join(",", host.structure().id(), host.anchor().toString(), host.type().id())));
    out.flush();
  }
}
