package dev.sojourn.server.cli;

import dev.sojourn.formats.datapack.Datapack;
import dev.sojourn.formats.document.Document;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.server.boot.Blueprint;
import dev.sojourn.server.config.ServerFolder;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "validate", description = "Checks files as the server would, and changes nothing.")
final class ValidateCommand implements Runnable {
  @Spec CommandSpec spec;

  @Parameters(
      paramLabel = "PATH",
      description = "A server's folder, a datapack (folder or zip) or a config file.")
  Path path;

  @Override
  public void run() {
    PrintWriter out = spec.commandLine().getOut();
    Blueprint blueprint = read();
    blueprint.warnings().forEach(out::println);
    int warnings = blueprint.warnings().size();
    out.println(warnings == 0 ? "No problems." : "No errors. Warnings: " + warnings + ".");
  }

  private Blueprint read() {
    if (Files.notExists(path)) {
      throw new InputException("There is no file or folder " + path + ".");
    }
    ServerFolder folder = new ServerFolder(path);
    if (Files.exists(folder.config()) || Files.isDirectory(folder.datapacks())) {
      return Blueprint.of(folder, Optional.empty());
    }
    if (Files.isDirectory(path) || path.toString().toLowerCase(Locale.ROOT).endsWith(".zip")) {
      return check(Document.of(ServerFolder.CONFIG, ""), List.of(Datapack.open(path)));
    }
    return check(Document.open(path), List.of());
  }

  private static Blueprint check(Document config, List<Datapack> packs) {
    return new Blueprint(config, packs, Optional.empty(), Optional.empty());
  }
}
