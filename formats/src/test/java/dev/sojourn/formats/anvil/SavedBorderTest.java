package dev.sojourn.formats.anvil;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.fixture.RegionFileWriter;
import dev.sojourn.formats.fixture.TestChunkBuilder;
import dev.sojourn.formats.fixture.WorldFolderWriter;
import java.nio.file.Path;
import java.util.List;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SavedBorderTest {
  @TempDir Path server;

  @Test
  void anOlderWorldHasOneWhoseCentreInTheNetherIsWhereAPortalLeads() {
    land("w", "w/DIM-1", "w/DIM1");
    level("w", inLevel(100));

    assertThat(borders())
        .containsExactly(border(100), new SavedWorldBorder(10, -20, 100), border(100));
  }

  @Test
  void bukkitHasOneInEachWorldsLevelFile() {
    land("w", "w_nether/DIM-1", "w_the_end/DIM1");
    level("w", inLevel(100));
    level("w_nether", inLevel(200));
    level("w_the_end", inLevel(300));

    assertThat(borders()).containsExactly(border(100), border(200), border(300));
  }

  @ParameterizedTest
  @CsvSource({
    "w, w/DIM-1, w/DIM1, data",
    "w, w_nether/DIM-1, w_the_end/DIM1, data",
    "w/dimensions/minecraft/overworld, w/dimensions/minecraft/the_nether,"
        + " w/dimensions/minecraft/the_end, data/minecraft"
  })
  void laterVersionsHaveAFileInEachDimension(
      String overworld, String nether, String end, String data) {
    land(overworld, nether, end);
    file(overworld + "/" + data, 100);
    file(nether + "/" + data, 200);

    assertThat(borders()).containsExactly(border(100), border(200), SavedWorldBorder.WIDEST);
  }

  @ParameterizedTest
  @CsvSource({"40, 40", "400, 100"})
  void oneThatWasMovingStandsAtTheSmallerSize(double target, double size) {
    land("w");
    level(
        "w",
        inLevel(100).putDouble("BorderSizeLerpTarget", target).putLong("BorderSizeLerpTime", 9));

    assertThat(borders()).containsExactly(border(size));
  }

  @ParameterizedTest
  @CsvSource({"0", "-5", "NaN"})
  void aDamagedOneIsIgnored(double size) {
    land("w");
    level("w", inLevel(size));

    assertThat(borders()).containsExactly(SavedWorldBorder.WIDEST);
  }

  @Test
  void aBlockThatItCutsIsOutside() {
    SavedWorldBorder border = new SavedWorldBorder(8, 8, 15);

    assertThat(List.of(0, 1, 14, 15))
        .map(x -> border.contains(new BlockPos(x, 64, 8)))
        .containsExactly(false, true, true, false);
  }

  private List<SavedWorldBorder> borders() {
    WorldFolder world = WorldFolder.open(server.resolve("w"));
    return world.dimensions().keySet().stream().sorted().map(world::border).toList();
  }

  private void land(String... dimensions) {
    for (String dimension : dimensions) {
      new RegionFileWriter(server.resolve(dimension).resolve("region"))
          .put(TestChunkBuilder.plain(new ChunkPos(0, 0)).chunk());
    }
  }

  private void level(String world, CompoundBinaryTag data) {
    new WorldFolderWriter(server.resolve(world))
        .dataFile("level.dat", CompoundBinaryTag.empty().put("Data", data));
  }

  private void file(String folder, double size) {
    CompoundBinaryTag data =
        CompoundBinaryTag.empty()
            .putDouble("center_x", 80)
            .putDouble("center_z", -160)
            .putDouble("size", size);
    new WorldFolderWriter(server.resolve(folder))
        .dataFile("world_border.dat", CompoundBinaryTag.empty().put("data", data));
  }

  private static CompoundBinaryTag inLevel(double size) {
    return CompoundBinaryTag.empty()
        .putDouble("BorderCenterX", 80)
        .putDouble("BorderCenterZ", -160)
        .putDouble("BorderSize", size);
  }

  private static SavedWorldBorder border(double size) {
    return new SavedWorldBorder(80, -160, size);
  }
}
