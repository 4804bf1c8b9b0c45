package dev.sojourn.formats.anvil;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.HeightRange;
import dev.sojourn.formats.block.WorldEnvironment;
import dev.sojourn.formats.fixture.ChunkNbtEncoder;
import dev.sojourn.formats.fixture.TestChunkBuilder;
import dev.sojourn.formats.fixture.WorldFolderWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class WorldHeightTest {
  private static final ChunkPos ORIGIN = new ChunkPos(0, 0);

  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void aDimensionHasTheGamesHeightUntilAnyOneChunkHasMore(WorldEnvironment environment) {
    WorldFolderWriter world = new WorldFolderWriter(folder);
    world
        .dimension(environment)
        .put(TestChunkBuilder.empty(ORIGIN, environment).layers(9, 9, "stone").chunk());
    assertThat(height(environment)).isEqualTo(HeightRange.usualIn(environment));

    ChunkContent tall = new ChunkContent(new ChunkPos(70, 0), -128, 640, "minecraft:plains");
    world.dimension(environment).put(new TestChunkBuilder(tall).layers(400, 400, "stone").chunk());

    assertThat(height(environment)).isEqualTo(new HeightRange(-128, 511));
  }

  @ParameterizedTest
  @CsvSource({"-256, 1024, -256, 767", "0, 128, 0, 127", "0, 32, 0, 95"})
  void aPackSetsItButCutsOffNoLand(int minY, int height, int lowest, int highest)
      throws IOException {
    new WorldFolderWriter(folder)
        .dimension(WorldEnvironment.OVERWORLD)
        .put(TestChunkBuilder.plain(ORIGIN).chunk());
    write("datapacks/tall/pack.mcmeta", "{\"pack\": {\"pack_format\": 81}}");
    write(
        "datapacks/tall/data/minecraft/dimension_type/overworld.json",
        "{\"min_y\": %d, \"height\": %d}".formatted(minY, height));

    assertThat(height(WorldEnvironment.OVERWORLD)).isEqualTo(new HeightRange(lowest, highest));
  }

  @ParameterizedTest
  @CsvSource({"minecraft:heightmaps, true", "spawn, true", "minecraft:noise, false"})
  void upgradedLandIsReadIfItWasFinished(String status, boolean finished) {
    ChunkPos old = new ChunkPos(1, 0);
    new WorldFolderWriter(folder)
        .dimension(WorldEnvironment.OVERWORLD)
        .put(TestChunkBuilder.plain(ORIGIN).chunk())
        .put(
            old,
            ChunkNbtEncoder.of(TestChunkBuilder.plain(old).chunk())
                .putString("Status", "minecraft:empty")
                .put(
                    "below_zero_retrogen",
                    CompoundBinaryTag.empty().putString("target_status", status)));

    Optional<ChunkContent> read = WorldFolder.open(folder).mainDimension().read(old);

    assertThat(read.isPresent()).isEqualTo(finished);
    read.ifPresent(chunk -> {
      assertThat(chunk.block(16, 64, 0).id()).isEqualTo("minecraft:grass_block");
      assertThat(chunk.block(16, -1, 0).id()).isEqualTo("minecraft:barrier");
    });
  }

  @Test
  void aPackThatCannotBeReadLeavesItToTheChunks() throws IOException {
    new WorldFolderWriter(folder)
        .dimension(WorldEnvironment.OVERWORLD)
        .put(TestChunkBuilder.plain(ORIGIN).chunk());
    write("datapacks/broken.zip", "not a zip");

    assertThat(height(WorldEnvironment.OVERWORLD)).isEqualTo(new HeightRange(-64, 319));
  }

  private HeightRange height(WorldEnvironment environment) {
    WorldFolder world = WorldFolder.open(folder);
    RegionFolder regions = world.dimension(environment);
    return regions.regions().stream()
        .map(regions::summary)
        .reduce(ChunkSummary.NONE, ChunkSummary::plus)
        .heightIn(environment, world.readPacks().height(environment));
  }

  private void write(String path, String text) throws IOException {
    Path file = folder.resolve(path);
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }
}
