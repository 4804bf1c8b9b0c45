package dev.sojourn.server.cli;

import dev.sojourn.formats.datapack.Datapack;
import dev.sojourn.formats.document.Document;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.runtime.config.ServerFolder;
import dev.sojourn.runtime.wiring.Systems;
import dev.sojourn.server.authoring.ContentFile;
import dev.sojourn.server.boot.Blueprint;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "validate", description = "Checks files as the server would, and changes nothing.")
final class ValidateCommand implements Runnable {
  @Spec CommandSpec spec;

  @Parameters(
      paramLabel = "PATH",
      description =
          "A server's folder, a datapack (folder or zip), a config, a language file, a dungeon, a site type or a room.")
  Path path;

  @Mixin PackOption beneath = new PackOption();

  @Override
  public void run() {
    PrintWriter out = spec.commandLine().getOut();
    Blueprint blueprint = beneath.addOns.with(List.of(path), this::read);
    blueprint.warnings().forEach(out::println);
    int warnings = blueprint.warnings().size();
    out.println(warnings == 0 ? "No problems." : "No errors. Warnings: " + warnings + ".");
  }

  private Blueprint read(Systems systems) {
    if (Files.notExists(path)) {
      throw new InputException("There is no file or folder " + path + ".");
    }
    ServerFolder folder = new ServerFolder(path);
    if (folder.exists()) {
      return Blueprint.of(folder, Optional.empty(), systems);
    }
    if (Files.isDirectory(path) || path.toString().toLowerCase(Locale.ROOT).endsWith(".zip")) {
      return check(Document.of(ServerFolder.CONFIG, ""), systems, List.of(Datapack.open(path)));
    }
    if (ContentFile.isWording(path)) {
      return check(Document.of(ServerFolder.CONFIG, ""), systems, List.of());
    }
    return ContentFile.packsOf(path)
        .map(packs -> check(Document.of(ServerFolder.CONFIG, ""), systems, packs))
        .orElseGet(() -> check(Document.open(path), systems, List.of()));
  }

  private Blueprint check(Document config, Systems systems, List<Datapack> packs) {
    List<Datapack> stack =
        Stream.concat(beneath.packs.stream().map(Datapack::open), packs.stream()).toList();
    Optional<Path> lang = Optional.of(path).filter(ContentFile::isWording);
    return new Blueprint(config, stack, lang, Optional.empty(), systems);
  }
}
