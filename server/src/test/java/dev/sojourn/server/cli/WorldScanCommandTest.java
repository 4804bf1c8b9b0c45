package dev.sojourn.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.WorldEnvironment;
import dev.sojourn.formats.fixture.ChunkCompression;
import dev.sojourn.formats.fixture.ChunkNbtEncoder;
import dev.sojourn.formats.fixture.RegionFileWriter;
import dev.sojourn.formats.fixture.TestChunkBuilder;
import dev.sojourn.formats.fixture.WorldFolderWriter;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorldScanCommandTest {
  @TempDir Path server;

  private Path world;
  private Path csv;
  private RegionFileWriter overworld;

  @BeforeEach
  void makeAWorldWithOnePlainChunk() {
    world = server.resolve("world");
    csv = server.resolve("spots.csv");
    overworld =
        new WorldFolderWriter(world)
            .level(1, new BlockPos(-8, 65, -8))
            .dimension(WorldEnvironment.OVERWORLD);
    overworld.put(TestChunkBuilder.plain(new ChunkPos(-1, -1)).chunk());
  }

  @Test
  void everyKindOfChunkIsCountedAndTheUnreadableAreNamed() {
    overworld.put(TestChunkBuilder.plain(new ChunkPos(0, 0)).layers(65, 66, "water").chunk());
    ChunkPos raw = new ChunkPos(1, 0);
    overworld.put(
        raw, ChunkNbtEncoder.of(TestChunkBuilder.plain(raw).chunk()).putString("Status", "noise"));
    ChunkPos old = new ChunkPos(2, 0);
    overworld.put(
        old, ChunkNbtEncoder.of(TestChunkBuilder.plain(old).chunk()).putInt("DataVersion", 2730));
    overworld.putPacked(new ChunkPos(40, 0), ChunkCompression.ZLIB.id(), new byte[] {1, 2, 3});

    CliResult scan = CliResult.of("scan", server, "--spots", csv);

    assertThat(scan.exit()).isZero();
    assertThat(scan.out().replaceAll(" +", " "))
        .contains("stored 5", "finished 2", " safe 1 50.0%", "unfinished 1", "water 1")
        .contains("minecraft:plains 2 50.0% safe")
        .contains("chunk 40,0 in r.1.0.mca: its compressed data is corrupt")
        .contains("chunk 2,0 in r.0.0.mca: data version 2730", "--forceUpgrade");
    assertThat(scan.err()).containsPattern("100% \\[=+] 5/5 chunks");
    assertThat(csv).hasContent("x,y,z,biome\n-8,65,-8,minecraft:plains");
  }

  @Test
  void theSpotsDoNotDependOnTheNumberOfThreads() {
    IntStream.range(0, 20)
        .forEach(x -> overworld.put(TestChunkBuilder.plain(new ChunkPos(32 * x, 0)).chunk()));
    Path other = server.resolve("other.csv");

    CliResult.of("scan", world, "--spots", csv, "--threads", 1);
    CliResult.of("scan", world, "--spots", other, "--threads", 4);

    assertThat(csv).hasSameTextualContentAs(other).content().hasLineCount(22);
  }

  @Test
  void theNetherIsSearchedUnderItsRoof() {
    TestChunkBuilder cavern = TestChunkBuilder.empty(new ChunkPos(0, 0), WorldEnvironment.NETHER);
    cavern.layers(0, 40, "netherrack").layers(127, 127, "bedrock");
    new WorldFolderWriter(world).dimension(WorldEnvironment.NETHER).put(cavern.chunk());

    CliResult.of("scan", world, "--dimension", "the_nether", "--spots", csv);

    assertThat(csv).content().contains("\n8,41,8,");
  }

  @Test
  void aFarOutpostLeavesTheMapSmallAndItsLandVisible() throws IOException {
    overworld.put(TestChunkBuilder.plain(new ChunkPos(1_800_000, -1_800_000)).chunk());
    Path png = server.resolve("new/folder/map.png");

    assertThat(CliResult.of("scan", world, "--map", png).exit()).isZero();

    BufferedImage map = ImageIO.read(png.toFile());
    int[] pixels = map.getRGB(0, 0, map.getWidth(), map.getHeight(), null, 0, map.getWidth());
    assertThat(map.getWidth()).isLessThan(1000);
    assertThat(IntStream.of(pixels).filter(rgb -> (rgb >> 8 & 0xff) > (rgb & 0xff) + 60).count())
        .as("green pixels")
        .isGreaterThan(7000);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "world/out",
        "world/level.dat",
        "world/region/r.-1.-1.mca",
        "world/new/out",
        "absent/../world/out",
        "link/out",
        "link/../out",
        "dangling"
      })
  void anOutputInsideTheWorldIsRefused(String output) throws IOException {
    Files.createSymbolicLink(server.resolve("link"), world.resolve("region"));
    Files.createSymbolicLink(server.resolve("dangling"), world.resolve("out"));
    List<String> before = filesAndSizes();

    for (String option : List.of("--spots", "--map")) {
      CliResult scan =
          CliResult.of("scan", world.resolve("region"), option, server.resolve(output));

      assertThat(scan.exit()).isOne();
      assertThat(scan.err()).contains("is inside the world");
    }
    assertThat(filesAndSizes()).isEqualTo(before);
  }

  @Test
  void anOutputThatCannotBeWrittenIsRefusedBeforeTheScan() {
    CliResult scan = CliResult.of("scan", world, "--map", server);

    assertThat(scan.exit()).isOne();
    assertThat(scan.err()).startsWith("Cannot write " + server).hasLineCount(1);
  }

  @Test
  void aMissingDimensionIsAProblemInTheInput() {
    CliResult scan = CliResult.of("scan", world, "--dimension", "the_end", "--spots", csv);

    assertThat(scan.exit()).isOne();
    assertThat(scan.err()).contains("It has some in: overworld");
    assertThat(csv).doesNotExist();
  }

  @Test
  void wrongCallsExitWithTwo() {
    assertThat(CliResult.of("scan", world, "--threads", 0).exit()).isEqualTo(2);
    assertThat(CliResult.of("scan", world, "--dimension", "moon").exit()).isEqualTo(2);
    assertThat(CliResult.of("scan", world, "--spots", csv, "--map", csv).exit()).isEqualTo(2);
  }

  private List<String> filesAndSizes() throws IOException {
    try (Stream<Path> files = Files.walk(server)) {
      return files.map(file -> file + " " + file.toFile().length()).sorted().toList();
    }
  }
}
