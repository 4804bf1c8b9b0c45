package dev.sojourn.server.cli;

import dev.sojourn.engine.addon.AddOnRegistry;
import dev.sojourn.engine.config.ServerFolder;
import dev.sojourn.engine.wiring.GameSystems;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.minestom.registry.MinestomRegistries;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import picocli.CommandLine.Option;

/** The {@code --addons} of the commands that read a config or packs without a server. */
final class AddOnsOption {
  @Option(
      names = "--addons",
      paramLabel = "FOLDER",
      description = "A folder of add-on jars. Default: that of the server whose files these are.")
  Optional<Path> folder = Optional.empty();

  /**
   * Loads the add-ons that apply to {@code files}, calls {@code work} with the systems that they
   * extend, and stops the add-ons.
   */
  <T> T with(List<Path> files, Function<GameSystems, T> work) {
    if (folder.filter(given -> !Files.isDirectory(given)).isPresent()) {
      throw new InputException("There is no folder " + folder.get() + ".");
    }
    Optional<Path> jars =
        folder.or(() ->
            files.stream()
                .flatMap(file -> serverOf(file).stream())
                .findFirst()
                .map(ServerFolder::addons));
    try (AddOnRegistry addOns = jars.map(AddOnRegistry::in).orElseGet(AddOnRegistry::none)) {
      return work.apply(GameSystems.with(addOns, new MinestomRegistries()));
    }
  }

  /**
   * The server that a path is the folder or the config of, or is installed in. An add-on is code,
   * so none is taken from inside a datapack, which may be anyone's.
   */
  private static Optional<ServerFolder> serverOf(Path given) {
    Path path = given.toAbsolutePath().normalize();
    Optional<ServerFolder> found = Optional.empty();
    for (Path above = path; above != null; above = above.getParent()) {
      ServerFolder server = new ServerFolder(above);
      if (Files.exists(above.resolve("pack.mcmeta"))) {
        found = Optional.empty();
      } else if ((path.equals(above)
              || path.equals(server.config())
              || path.startsWith(server.datapacks()))
          && server.exists()) {
        found = Optional.of(server);
      }
    }
    return found;
  }
}
