package dev.sojourn.formats.anvil;

import dev.sojourn.formats.block.WorldEnvironment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Where a running Bukkit server keeps a world's region files, which may not exist yet. */
public final class BukkitWorldLayout {
  private BukkitWorldLayout() {}

  /**
   * Finds the region folder by the layout alone, and never by looking for region files: a Nether
   * that was imported whole also contains an overworld's files.
   *
   * @param folder the folder that the server reports: the dimension's own on Paper from 26.1, and
   *     otherwise a world folder with that one dimension inside
   * @param key the dimension's key, such as {@code minecraft:the_nether}
   */
  public static Path regionFolder(Path folder, WorldEnvironment environment, String key) {
    Path given = folder.toAbsolutePath().normalize();
    Path dimensionPath = Path.of("dimensions", key.split(":", -1));
    if (given.endsWith(dimensionPath)) {
      return given.resolve("region");
    }
    return Stream.of(
            dimensionPath.resolve("region"), WorldFolderLayout.modernRegionPath(environment))
        .map(given::resolve)
        .filter(regions -> Files.isDirectory(regions.resolve("..").normalize()))
        .findFirst()
        .orElseGet(() -> given.resolve(WorldFolderLayout.legacyRegionPath(environment)));
  }
}
