package dev.sojourn.formats.anvil;

import dev.sojourn.formats.block.Environment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Where a running Bukkit server keeps a world's region files, which may not exist yet. */
public final class BukkitLayout {
  private BukkitLayout() {}

  /**
   * It never goes by where region files are: a Nether that was imported whole has an overworld's.
   *
   * @param folder as the server gives it: the dimension's own on Paper from 26.1, and otherwise a
   *     world's with the one dimension inside
   * @param key the dimension's, such as {@code minecraft:the_nether}
   */
  public static Path regionFolder(Path folder, Environment environment, String key) {
    Path given = folder.toAbsolutePath().normalize();
    Path ownPlace = Path.of("dimensions", key.split(":", -1));
    if (given.endsWith(ownPlace)) {
      return given.resolve("region");
    }
    return Stream.of(ownPlace.resolve("region"), WorldLayout.modernPlace(environment))
        .map(given::resolve)
        .filter(regions -> Files.isDirectory(regions.resolve("..").normalize()))
        .findFirst()
        .orElseGet(() -> given.resolve(WorldLayout.oldPlace(environment)));
  }
}
