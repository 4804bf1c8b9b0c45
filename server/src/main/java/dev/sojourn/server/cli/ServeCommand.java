package dev.sojourn.server.cli;

import dev.sojourn.engine.config.ServerFolder;
import dev.sojourn.formats.anvil.WorldFolder;
import dev.sojourn.server.boot.ServeOptions;
import dev.sojourn.server.boot.SojournServer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(name = "serve", description = "Runs the server.", sortOptions = false)
final class ServeCommand implements Runnable {
  /** Where a world keeps its region files, by version and dimension. */
  private static final List<String> TERRAIN = List.of("region", "dimensions", "DIM-1", "DIM1");

  @Spec CommandSpec spec;

  @Option(
      names = "--dir",
      paramLabel = "DIR",
      description = "The server's own folder: config, datapacks, logs, database. Default: run.")
  Path dir = Path.of("run");

  @Option(
      names = "--world",
      paramLabel = "FOLDER",
      description = "A world of 1.18 or later, which is only read. Default: a generated world.")
  Optional<Path> world = Optional.empty();

  @Option(
      names = "--replace-world",
      description = "Lets this world take the place of the server's last. Players keep their data.")
  boolean replaceWorld;

  @Option(names = "--port", paramLabel = "N", description = "0 takes a free one. Default: 25565.")
  Optional<Integer> port = Optional.empty();

  @Option(names = "--bind", paramLabel = "ADDR", description = "The address to listen on.")
  Optional<String> bind = Optional.empty();

  @Option(
      names = "--offline",
      description = "Does not check accounts with Mojang, and listens on loopback only.")
  boolean offline;

  @Option(names = "--op", paramLabel = "NAME", description = "An operator, for this run.")
  List<String> operators = new ArrayList<>();

  @Override
  public void run() {
    if (port.filter(number -> number < 0 || number > 65_535).isPresent()) {
      throw new ParameterException(spec.commandLine(), "--port must be from 0 to 65535.");
    }
    Optional<WorldFolder> opened = world.map(WorldFolder::open);
    ServerFolder folder = new ServerFolder(dir);
    List<Path> readOnly = new ArrayList<>(world.stream().toList());
    opened.map(WorldFolder::ownFolders).ifPresent(readOnly::addAll);
    worldAround(dir).ifPresent(readOnly::add);
    for (Path written : List.of(dir, folder.logs(), folder.database())) {
      OutputFile.requireOutside(written, readOnly);
    }
    new SojournServer(
            new ServeOptions(folder, opened, replaceWorld, port, bind, offline, operators))
        .run(spec.commandLine().getOut());
  }

  /**
   * The world folder that contains {@code dir}, if any. It need not be the world to play on, since
   * {@code --dir} is easily mistaken for {@code --world}.
   */
  static Optional<Path> worldAround(Path dir) {
    return Stream.iterate(OutputFile.destination(dir), Objects::nonNull, Path::getParent)
        .filter(folder -> Files.isRegularFile(folder.resolve("level.dat")))
        .filter(folder -> TERRAIN.stream().map(folder::resolve).anyMatch(Files::isDirectory))
        .findFirst();
  }
}
