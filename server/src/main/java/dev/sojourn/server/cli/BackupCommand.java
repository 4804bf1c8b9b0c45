package dev.sojourn.server.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "backup",
    description =
        "Copies a server's data as it is at one moment, even while it runs, and prints the copy's path.")
final class BackupCommand implements Runnable {
  @Spec CommandSpec spec;

  @Mixin DataOption data = new DataOption();

  @Parameters(
      arity = "0..1",
      paramLabel = "TO",
      description = "A new file, or a folder to put one in. Default: DIR/backups.")
  Optional<Path> to = Optional.empty();

  @Override
  public void run() {
    Path file =
        to.filter(path -> !Files.isDirectory(path))
            .map(DataOption::outsideWorlds)
            .orElseGet(() -> DataOption.stamped(to.orElse(data.shelf()), "sojourn"));
    long records = data.backups().write(file);
    spec.commandLine().getErr().println("Backed up " + records + " records.");
    spec.commandLine().getOut().println(file);
  }
}
