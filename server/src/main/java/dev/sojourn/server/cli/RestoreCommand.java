package dev.sojourn.server.cli;

import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "restore",
    description =
        "Replaces all of a stopped server's data with a backup's, and keeps the old in DIR/backups.")
final class RestoreCommand implements Runnable {
  @Spec CommandSpec spec;

  @Mixin DataOption data = new DataOption();

  @Parameters(paramLabel = "FILE", description = "A backup, from a database of any kind.")
  Path backup;

  @Override
  public void run() {
    Path kept = DataOption.stamped(data.shelf(), "replaced");
    data.backups().restore(backup, kept);
    PrintWriter out = spec.commandLine().getOut();
    out.println("Restored " + backup);
    if (Files.exists(kept)) {
      out.println("What it replaced is in " + kept);
    }
  }
}
