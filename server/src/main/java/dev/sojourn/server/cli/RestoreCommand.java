package dev.sojourn.server.cli;

import dev.sojourn.engine.config.ServerFolder;
import dev.sojourn.server.backup.ServerBackup;
import dev.sojourn.server.backup.ServerRestore;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "restore",
    description =
        "Replaces a stopped server's data, config, packs, messages and add-ons with a backup's, and keeps the old in DIR/backups.")
final class RestoreCommand implements Runnable {
  @Spec CommandSpec spec;

  @Mixin ServerDataOption data = new ServerDataOption();

  @Parameters(paramLabel = "FILE", description = "A backup, from a database of any kind.")
  Path backup;

  @Option(names = "--data-only", description = "Leaves the config, packs, messages and add-ons.")
  boolean dataOnly;

  @Override
  public void run() {
    ServerFolder folder = data.folder();
    Path kept = ServerDataOption.timestampedFile(data.backupFolder(), "replaced");
    ServerRestore restore =
        new ServerRestore(folder, backup, kept, spec.commandLine().getOut()::println);
    if (dataOnly) {
      restore.dataOnly();
    } else {
      ServerBackup.contentFolders(folder).forEach(ServerDataOption::outsideWorlds);
      restore.everything();
    }
  }
}
