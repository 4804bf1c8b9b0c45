package dev.sojourn.server.cli;

import dev.sojourn.server.backup.ServerBackup;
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
        "Copies a server's data, config, packs, messages and add-ons to one file, even while it runs, and prints that file's path.")
final class BackupCommand implements Runnable {
  @Spec CommandSpec spec;

  @Mixin ServerDataOption data = new ServerDataOption();

  @Parameters(
      arity = "0..1",
      paramLabel = "TO",
      description = "A new file, or a folder to put one in. Default: DIR/backups.")
  Optional<Path> to = Optional.empty();

  @Override
  public void run() {
    Path file =
        to.filter(path -> !Files.isDirectory(path))
            .map(ServerDataOption::outsideWorlds)
            .orElseGet(
                () -> ServerDataOption.timestampedFile(to.orElse(data.backupFolder()), "sojourn"));
    ServerBackup.Contents contents = ServerBackup.write(data.folder(), file);
    spec.commandLine()
        .getErr()
        .println(
            "Backed up %d records and %d files.".formatted(contents.records(), contents.files()));
    spec.commandLine().getOut().println(file);
  }
}
