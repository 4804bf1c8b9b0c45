package dev.sojourn.formats.anvil;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.formats.block.WorldEnvironment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BukkitWorldLayoutTest {
  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          # folder, environment, key, a folder that exists in it, the region folder in it
          world, OVERWORLD, minecraft:overworld, ., region
          world_nether, NETHER, minecraft:the_nether, ., DIM-1/region
          imported, NETHER, minecraft:imported, region, DIM-1/region
          world_the_end, END, minecraft:the_end, DIM1/region, DIM1/region
          world_a_b, OVERWORLD, a:b, dimensions/a/b, dimensions/a/b/region
          hell, NETHER, minecraft:hell, dimensions/minecraft/the_nether, dimensions/minecraft/the_nether/region
          world/dimensions/minecraft/the_nether, NETHER, minecraft:the_nether, ., region
          world/dimensions/a/b/c, END, a:b/c, ., region
          """)
  void findsTheRegionFolderBeforeItHasAnyFile(
      String name,
      WorldEnvironment environment,
      String key,
      String existing,
      String regions,
      @TempDir Path server)
      throws IOException {
    Path folder = server.resolve(name);
    Files.createDirectories(folder.resolve(existing).normalize());

    assertThat(BukkitWorldLayout.regionFolder(folder, environment, key))
        .isEqualTo(folder.resolve(regions));
  }
}
