package dev.sojourn.formats.anvil;

import dev.sojourn.formats.block.WorldEnvironment;
import dev.sojourn.formats.document.InputException;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;

/**
 * Where a world's parts lie, worked out from whichever of its folders the user gave.
 *
 * @param root the folder that would hold {@code level.dat}
 * @param regions the folders that hold region files; never empty
 * @param mainEnvironment the dimension that the user's path points at, or else the first
 */
record WorldFolderLayout(
    Path root, Map<WorldEnvironment, Path> regions, WorldEnvironment mainEnvironment) {
  private static final String REGION = "region";

  static WorldFolderLayout find(Path given) {
    Path folder = given.toAbsolutePath().normalize();
    if (!Files.isDirectory(folder)) {
      throw new InputException(
          (Files.exists(folder) ? given + " is not a folder." : "There is no folder " + given + ".")
              + " Give a server's folder, a world's folder or its region folder.");
    }
    return ofRegionFolder(folder)
        .or(() -> ofDimensionFolder(folder))
        .or(() -> ofWorld(folder))
        .or(() -> ofServer(folder))
        .orElseThrow(() ->
            new InputException(
                given
                    + " holds no region files (such as region/r.0.0.mca). Give a Java Edition"
                    + " server's folder, a world's folder or its region folder."));
  }

  /**
   * The folders that belong to the world. A parent of the given region folder is left out unless it
   * has a {@code level.dat}, since it may be an unrelated folder.
   */
  List<Path> ownFolders(Path given) {
    Path inside = given.toAbsolutePath().normalize();
    Stream<Path> roots =
        Stream.of(WorldEnvironment.values())
            .map(environment -> bukkitFolder(root, environment))
            .filter(Files::isDirectory)
            .filter(world -> world.startsWith(inside) || Files.exists(world.resolve("level.dat")));
    return Stream.concat(roots, regions.values().stream()).toList();
  }

  /** The folder that holds a dimension's region folder, and its {@code data} folder. */
  Path dimensionFolder(WorldEnvironment environment) {
    Path folder = Objects.requireNonNull(regions.get(environment));
    return folder.equals(root) ? root : folder.resolve("..").normalize();
  }

  /** The folder with the {@code level.dat} that applies to a dimension. */
  Path worldFolder(WorldEnvironment environment) {
    Path bukkit = bukkitFolder(root, environment);
    return dimensionFolder(environment).startsWith(bukkit) ? bukkit : root;
  }

  /**
   * Whether the top-level files of the dimension's {@link #worldFolder} describe this dimension.
   */
  boolean hasOwnWorldFolder(WorldEnvironment environment) {
    return FolderListing.name(worldFolder(environment)).endsWith(bukkitSuffix(environment));
  }

  private static Optional<WorldFolderLayout> ofRegionFolder(Path folder) {
    if (!FolderListing.hasRegionFiles(folder)) {
      return Optional.empty();
    }
    // The overworld comes last, because its legacy path, "region", is a suffix of all the others.
    for (WorldEnvironment environment : List.of(WorldEnvironment.values()).reversed()) {
      for (Path place : List.of(modernRegionPath(environment), legacyRegionPath(environment))) {
        if (folder.endsWith(place)) {
          return Optional.of(around(folder, place, environment));
        }
      }
    }
    WorldEnvironment assumed = WorldEnvironment.OVERWORLD;
    return Optional.of(new WorldFolderLayout(folder, Map.of(assumed, folder), assumed));
  }

  /** A folder such as {@code DIM-1}, which has a region folder and lies inside a world's. */
  private static Optional<WorldFolderLayout> ofDimensionFolder(Path folder) {
    return ofRegionFolder(folder.resolve(REGION)).filter(layout -> !layout.root.equals(folder));
  }

  private static WorldFolderLayout around(Path folder, Path place, WorldEnvironment environment) {
    Path root = folder.resolve("../".repeat(place.getNameCount())).normalize();
    Map<WorldEnvironment, Path> regions = regionFolders(root);
    regions.put(environment, folder);
    return new WorldFolderLayout(root, regions, environment);
  }

  private static Optional<WorldFolderLayout> ofWorld(Path root) {
    Map<WorldEnvironment, Path> regions = regionFolders(root);
    return regions.keySet().stream()
        .findFirst()
        .map(first -> new WorldFolderLayout(root, regions, first));
  }

  private static Optional<WorldFolderLayout> ofServer(Path server) {
    return levelName(server)
        .flatMap(name -> ofWorld(server.resolve(name)))
        .or(() -> ofWorld(server.resolve("world")))
        .or(() -> onlyWorldIn(server));
  }

  private static Optional<WorldFolderLayout> onlyWorldIn(Path server) {
    List<WorldFolderLayout> worlds =
        FolderListing.children(server).stream()
            .flatMap(child -> ofWorld(child).stream())
            .filter(world -> world.mainEnvironment == WorldEnvironment.OVERWORLD)
            .toList();
    if (worlds.size() > 1) {
      List<String> names = worlds.stream().map(world -> FolderListing.name(world.root)).toList();
      throw new InputException(
          "%s holds several worlds (%s). Give the folder of one."
              .formatted(server, String.join(", ", names)));
    }
    return worlds.stream().findFirst();
  }

  private static Optional<String> levelName(Path server) {
    Path file = server.resolve("server.properties");
    if (!Files.isRegularFile(file)) {
      return Optional.empty();
    }
    try (Reader text = Files.newBufferedReader(file, StandardCharsets.UTF_8)) {
      Properties properties = new Properties();
      properties.load(text);
      return Optional.ofNullable(properties.getProperty("level-name"))
          .map(name -> Path.of(name.strip()).toString());
    } catch (IOException | IllegalArgumentException e) {
      // The name only chooses between worlds, and the folders may settle that by themselves.
      return Optional.empty();
    }
  }

  private static Map<WorldEnvironment, Path> regionFolders(Path root) {
    Map<WorldEnvironment, Path> regions = new EnumMap<>(WorldEnvironment.class);
    for (WorldEnvironment environment : WorldEnvironment.values()) {
      Path bukkit = bukkitFolder(root, environment);
      Stream.of(
              root.resolve(modernRegionPath(environment)),
              bukkit.resolve(modernRegionPath(environment)),
              bukkit.resolve(legacyRegionPath(environment)),
              root.resolve(legacyRegionPath(environment)))
          .filter(FolderListing::hasRegionFiles)
          .findFirst()
          .ifPresent(folder -> regions.put(environment, folder));
    }
    return regions;
  }

  /** Where the region files lie from 26.1 on. */
  static Path modernRegionPath(WorldEnvironment environment) {
    return Path.of("dimensions", "minecraft", environment.id(), REGION);
  }

  static Path legacyRegionPath(WorldEnvironment environment) {
    return switch (environment) {
      case OVERWORLD -> Path.of(REGION);
      case NETHER -> Path.of("DIM-1", REGION);
      case END -> Path.of("DIM1", REGION);
    };
  }

  /** Bukkit keeps each dimension in a world folder of its own, beside the overworld's. */
  private static Path bukkitFolder(Path root, WorldEnvironment environment) {
    return root.resolveSibling(FolderListing.name(root) + bukkitSuffix(environment));
  }

  private static String bukkitSuffix(WorldEnvironment environment) {
    return switch (environment) {
      case OVERWORLD -> "";
      case NETHER -> "_nether";
      case END -> "_the_end";
    };
  }
}
