package dev.sojourn.formats.anvil;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.WorldEnvironment;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.formats.fixture.ChunkNbtEncoder;
import dev.sojourn.formats.fixture.RegionFileWriter;
import dev.sojourn.formats.fixture.TestChunkBuilder;
import dev.sojourn.formats.fixture.WorldFolderWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorldFolderTest {
  private static final ChunkPos FAR = new ChunkPos(100, -70);
  private static final BlockPos SPAWN = new BlockPos(1600, 65, -1120);

  @TempDir Path server;

  @ParameterizedTest
  @CsvSource({
    "w/region, w/DIM-1/region, w/DIM1/region",
    "w/region, w_nether/DIM-1/region, w_the_end/DIM1/region",
    "w/dimensions/minecraft/overworld/region, w/dimensions/minecraft/the_nether/region,"
        + " w/dimensions/minecraft/the_end/region"
  })
  void takesTheServerWorldOrRegionFolderOfEveryLayout(String overworld, String nether, String end) {
    List<Path> folders = List.of(land(overworld), land(nether), land(end));
    new WorldFolderWriter(server.resolve("w")).level(7, SPAWN);

    for (Path given : List.of(server, server.resolve("w"), server.resolve(overworld))) {
      WorldFolder world = WorldFolder.open(given);
      assertThat(world.dimensions().values()).map(RegionFolder::path).isEqualTo(folders);
      assertThat(world.mainDimension().environment()).isEqualTo(WorldEnvironment.OVERWORLD);
      assertThat(world.spawn()).contains(SPAWN);
      assertThat(world.startChunk(WorldEnvironment.END)).isEqualTo(FAR);
    }
    for (Path given : List.of(server.resolve(nether), server.resolve(nether).getParent())) {
      assertThat(WorldFolder.open(given).mainDimension().environment())
          .isEqualTo(WorldEnvironment.NETHER);
    }
  }

  @Test
  void aFolderOfRegionFilesByAnyNameIsAnOverworld() {
    WorldFolder world = WorldFolder.open(land("copied"));

    assertThat(world.dimensions()).containsOnlyKeys(WorldEnvironment.OVERWORLD);
    assertThatThrownBy(() -> world.dimension(WorldEnvironment.END))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("the_end", "overworld");
  }

  @Test
  void serverPropertiesChooseBetweenWorlds() throws IOException {
    land("alpha/region");
    Path beta = land("beta/region");
    assertRefused(server, "several worlds (alpha, beta)");

    Files.writeString(server.resolve("server.properties"), "level-name=beta\r\n");
    assertThat(WorldFolder.open(server).mainDimension().path()).isEqualTo(beta);
  }

  @Test
  void saysWhyAFolderIsNoUsableWorld() throws IOException {
    assertRefused(server.resolve("typo"), "There is no folder");
    assertRefused(Files.createFile(server.resolve("world.zip")), "is not a folder");
    assertRefused(server, "holds no region files");

    RegionFileWriter regions = new RegionFileWriter(server.resolve("region"));
    CompoundBinaryTag chunk = ChunkNbtEncoder.of(TestChunkBuilder.plain(FAR).chunk());
    regions.put(FAR, chunk.putString("Status", "minecraft:carvers"));
    assertRefused(server, "no finished chunks (1 unfinished)");

    regions.put(FAR, chunk.putInt("DataVersion", 2730));
    assertRefused(server, "too old", "1.18", "--forceUpgrade");

    Files.move(regions.fileOf(FAR), regions.folder().resolve("r.0.0.mcr"));
    assertRefused(server, "too old");
  }

  @Test
  void aDimensionWithNothingFinishedIsLeftOut() {
    land("region");
    new WorldFolderWriter(server).dimension(WorldEnvironment.NETHER).putPacked(FAR, 2, new byte[9]);

    assertThat(WorldFolder.open(server).dimensions()).containsOnlyKeys(WorldEnvironment.OVERWORLD);
  }

  @Test
  void readsTheSpawnAndSeedWhereLaterVersionsKeepThem() {
    land("new/region");
    CompoundBinaryTag spawn = CompoundBinaryTag.empty().putIntArray("pos", new int[] {1, 2, 3});
    new WorldFolderWriter(server.resolve("new"))
        .dataFile("level.dat", inside("Data", inside("spawn", spawn)))
        .dataFile(
            "data/minecraft/world_gen_settings.dat",
            inside("data", CompoundBinaryTag.empty().putLong("seed", -42)));

    WorldFolder world = WorldFolder.open(server);

    assertThat(world.spawn()).contains(new BlockPos(1, 2, 3));
    assertThat(world.identity("")).startsWith("seed -42,");
  }

  @Test
  void aWorldIsKnownByItsSeedAndStillWhenItsLevelFileIsDamaged() throws IOException {
    land("a/region");
    land("b/region");
    new WorldFolderWriter(server.resolve("a")).level(1, SPAWN);
    new WorldFolderWriter(server.resolve("b")).level(2, SPAWN);
    String identity = WorldFolder.open(server.resolve("a")).identity("");

    Path moved = Files.move(server.resolve("a"), server.resolve("moved"));
    assertThat(WorldFolder.open(moved).match(identity)).isEqualTo(WorldIdentityMatch.SAME);
    assertThat(WorldFolder.open(server.resolve("b")).match(identity))
        .isEqualTo(WorldIdentityMatch.DIFFERENT);

    Files.writeString(moved.resolve("level.dat"), "not NBT");
    assertThat(WorldFolder.open(moved).spawn()).isEmpty();
    assertThat(WorldFolder.open(moved).match(identity)).isEqualTo(WorldIdentityMatch.SAME);
  }

  @Test
  void aWorldWithNoSeedIsKnownByItsBedrockThroughFurtherPlay() {
    RegionFileWriter regions = new RegionFileWriter(land("region"));
    String identity = WorldFolder.open(server).identity("");

    regions.put(TestChunkBuilder.plain(new ChunkPos(0, 0)).chunk());
    regions.put(
        TestChunkBuilder.plain(FAR).block(4, 65, 4, "chest").block(4, -62, 4, "torch").chunk());
    assertThat(WorldFolder.open(server).match(identity)).isEqualTo(WorldIdentityMatch.SAME);
    assertThat(WorldFolder.open(server).match("generated 1")).isEqualTo(WorldIdentityMatch.UNKNOWN);

    regions.put(TestChunkBuilder.plain(FAR).block(4, -62, 4, "bedrock").chunk());
    assertThat(WorldFolder.open(server).match(identity)).isEqualTo(WorldIdentityMatch.DIFFERENT);
  }

  private Path land(String folder) {
    return new RegionFileWriter(server.resolve(folder))
        .put(TestChunkBuilder.plain(FAR).chunk())
        .folder();
  }

  private static CompoundBinaryTag inside(String name, CompoundBinaryTag value) {
    return CompoundBinaryTag.empty().put(name, value);
  }

  private static void assertRefused(Path folder, String... words) {
    assertThatThrownBy(() -> WorldFolder.open(folder))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll(words);
  }
}
