package dev.sojourn.formats.anvil;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.formats.block.BlockBox;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.ChunkSection;
import dev.sojourn.formats.block.ChunkView;
import dev.sojourn.formats.block.PalettedContainer;
import dev.sojourn.formats.block.StructureStart;
import dev.sojourn.formats.block.WorldEnvironment;
import dev.sojourn.formats.fixture.ChunkCompression;
import dev.sojourn.formats.fixture.ChunkNbtEncoder;
import dev.sojourn.formats.fixture.RegionFileWriter;
import dev.sojourn.formats.fixture.TestChunkBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.stream.IntStream;
import net.kyori.adventure.nbt.BinaryTag;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.StringBinaryTag;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class RegionFolderTest {
  private static final ChunkPos POS = new ChunkPos(-33, 31);
  private static final BlockState GRASS = BlockState.of("grass_block");

  @TempDir Path path;
  private RegionFileWriter writer;
  private RegionFolder folder;

  @BeforeEach
  void openFolder() {
    writer = new RegionFileWriter(path);
    folder = new RegionFolder(path, WorldEnvironment.OVERWORLD);
  }

  @ParameterizedTest
  @EnumSource
  void readsEveryCompressionWithEitherInflater(ChunkCompression compression) {
    new RegionFileWriter(path, compression).put(POS, padded(600_000));

    for (InflaterKind inflaterKind : Set.of(InflaterKind.values())) {
      try (AnvilChunkReader reader = folder.newReader(inflaterKind)) {
        assertThat(reader.read(POS, chunk -> chunk.block(3, 64, 3)))
            .isEqualTo(new ChunkReadResult.Finished<>(GRASS));
      }
    }
  }

  @Test
  void readsAnLz4StreamThatLacksItsEmptyLastBlock() {
    byte[] packed = ChunkCompression.LZ4.pack(ChunkNbtEncoder.bytes(padded(0)));
    writer.putPacked(POS, ChunkCompression.LZ4.id(), Arrays.copyOf(packed, packed.length - 21));

    assertThat(read().block(0, 64, 0)).isEqualTo(GRASS);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 16, 17, 33, 65, 300, 2049, 4096})
  void everyCellComesBackWhateverThePaletteSize(int size) {
    Random random = new Random(size);
    List<BlockState> blocks =
        IntStream.range(0, size).mapToObj(n -> BlockState.parse("mod:b[n=" + n + "]")).toList();
    List<String> biomes =
        IntStream.range(0, Math.min(size, 64)).mapToObj(n -> "mod:biome" + n).toList();
    ChunkContent written = TestChunkBuilder.empty(POS, WorldEnvironment.OVERWORLD).chunk();
    written.setSection(
        -1, new ChunkSection(shuffled(blocks, 4096, random), shuffled(biomes, 64, random)));
    writer.put(written);

    assertThat(cells(read())).isEqualTo(cells(written));
    assertThat(folder.inspect(POS, RegionFolderTest::cells))
        .isEqualTo(new ChunkReadResult.Finished<>(cells(written)));
  }

  @Test
  void tellsTheLaterPaletteFormsApartByShape() {
    ChunkContent chunk = TestChunkBuilder.plain(POS).block(1, 65, 1, "snow[layers=3]").chunk();
    Function<BlockState, BinaryTag> mixed =
        state ->
            state.properties().isEmpty()
                ? CompoundBinaryTag.empty().putString("", state.id())
                : CompoundBinaryTag.empty()
                    .putString("id", state.id())
                    .put("properties", CompoundBinaryTag.empty().putString("layers", "3"));

    writer.put(POS, ChunkNbtEncoder.of(chunk, mixed));
    assertThat(read().block(1, 64, 1)).isEqualTo(GRASS);
    assertThat(read().block(1, 65, 1)).isEqualTo(BlockState.parse("snow[layers=3]"));

    writer.put(
        POS, ChunkNbtEncoder.of(chunk, state -> StringBinaryTag.stringBinaryTag(state.id())));
    assertThat(read().block(1, 65, 1)).isEqualTo(BlockState.of("snow"));
  }

  @Test
  void mapsRenamedBlocksAndKeepsBlockEntities() {
    ChunkContent chunk = TestChunkBuilder.plain(POS).block(0, 65, 0, "grass").chunk();
    BlockPos chest = new BlockPos(POS.minBlockX() + 2, 65, POS.minBlockZ());
    CompoundBinaryTag data = CompoundBinaryTag.empty().putString("id", "DUMMY");
    chunk.set(chest.x(), chest.y(), chest.z(), BlockState.of("chest"), data);
    writer.put(chunk);

    assertThat(read().block(0, 65, 0)).isEqualTo(BlockState.of("short_grass"));
    assertThat(read().blockEntities()).containsOnlyKeys(chest);
    assertThat(read().blockEntities().get(chest).getString("id")).isEqualTo("DUMMY");
  }

  @Test
  void aTallWorldKeepsItsHeightAndSectionsOfLightAddNone() {
    ChunkContent tall = new ChunkContent(POS, -128, 1024, "minecraft:plains");
    CompoundBinaryTag nbt =
        ChunkNbtEncoder.of(new TestChunkBuilder(tall).block(0, 800, 0, "stone").chunk());
    CompoundBinaryTag light = CompoundBinaryTag.empty().putByte("Y", (byte) -9);
    writer.put(POS, nbt.put("sections", nbt.getList("sections").add(light)));

    assertThat(folder.inspect(POS, view -> List.of(view.minY(), view.maxY(), view.topY(0, 0))))
        .isEqualTo(new ChunkReadResult.Finished<>(List.of(-128, 895, 815)));
    assertThat(read().block(0, 800, 0)).isEqualTo(BlockState.of("stone"));
  }

  @Test
  void readsAChunkFromItsOwnFile() throws IOException {
    Files.write(
        path.resolve("c.-33.31.mcc"), ChunkCompression.ZLIB.pack(ChunkNbtEncoder.bytes(padded(0))));
    writer.putPacked(POS, 0x80 | ChunkCompression.ZLIB.id(), new byte[0]);

    assertThat(read().block(0, 64, 0)).isEqualTo(GRASS);
  }

  @Test
  void aCountOf255SectorsLeavesTheSizeToTheLengthField() {
    new RegionFileWriter(path, ChunkCompression.NONE).put(POS, padded(2 << 20));

    assertThat(read().block(0, 64, 0)).isEqualTo(GRASS);
  }

  @Test
  void visitsEachChunkOnceInTheOrderOfTheFile() throws IOException {
    List<ChunkPos> stored = IntStream.of(9, 2, 5, 0).mapToObj(x -> new ChunkPos(x, 0)).toList();
    writer
        .put(stored.get(0), plain(stored.get(0)).putString("Status", "full"))
        .put(stored.get(1), plain(stored.get(1)).putString("Status", "minecraft:noise"))
        .put(stored.get(2), plain(stored.get(2)).putInt("DataVersion", 2843))
        .put(stored.get(3), CompoundBinaryTag.empty().put("Level", CompoundBinaryTag.empty()));
    Files.createFile(path.resolve("r.-1.0.mca"));
    Files.createFile(path.resolve("r.0.0.mca.backup"));
    List<ChunkPos> wanted = new ArrayList<>(stored.reversed());
    wanted.addAll(List.of(new ChunkPos(-1, 0), new ChunkPos(99, 99)));

    List<ChunkReadResult<ChunkPos>> outcomes = new ArrayList<>();
    try (AnvilChunkReader reader = folder.newReader(InflaterKind.fastest())) {
      reader.visit(wanted, AnvilChunkView::pos, (chunk, outcome) -> outcomes.add(outcome));
    }

    assertThat(outcomes)
        .containsExactly(
            new ChunkReadResult.Finished<>(stored.get(0)),
            new ChunkReadResult.Unfinished<>(),
            new ChunkReadResult.TooOld<>(2843),
            new ChunkReadResult.TooOld<>(0),
            new ChunkReadResult.Absent<>(),
            new ChunkReadResult.Absent<>());
    assertThat(folder.regions()).containsExactly(new RegionPos(-1, 0), new RegionPos(0, 0));
    assertThat(folder.storedChunks(new RegionPos(0, 0))).hasSameElementsAs(stored);
    assertThat(folder.finishedChunks(new RegionPos(0, 0))).containsExactly(stored.get(0));
    assertThat(folder.read(stored.get(1))).isEmpty();
  }

  @Test
  void findsStructuresWithinTheRadiusAndNoticesNewOnes() {
    StructureStart ruin = start("minecraft:ruined_portal", new ChunkPos(-1, 0));
    StructureStart hut = start("minecraft:swamp_hut", new ChunkPos(-3, 1));
    writer.put(TestChunkBuilder.plain(ruin.chunk()).chunk(), ruin);

    assertThat(folder.structuresNear(new ChunkPos(1, 0), 1)).isEmpty();
    assertThat(folder.structuresNear(new ChunkPos(1, 0), 2)).containsExactly(ruin);

    writer.put(TestChunkBuilder.plain(hut.chunk()).chunk(), hut);
    assertThat(folder.structuresNear(new ChunkPos(1, 0), 4)).containsExactly(ruin, hut);
  }

  @Test
  void manyThreadsEachGetTheChunkThatTheyAskedFor() throws Exception {
    List<Callable<Boolean>> reads = new ArrayList<>();
    for (int x = 0; x < 32; x++) {
      ChunkPos pos = new ChunkPos(x, 0);
      BlockState mark = BlockState.of("mod:mark" + x);
      writer.put(TestChunkBuilder.plain(pos).block(0, 70, 0, mark.id()).chunk());
      reads.add(() -> folder.read(pos).orElseThrow().block(0, 70, 0).equals(mark));
    }

    try (ExecutorService threads = Executors.newFixedThreadPool(32)) {
      for (int round = 0; round < 20; round++) {
        for (Future<Boolean> matched : threads.invokeAll(reads)) {
          assertThat(matched.get()).isTrue();
        }
      }
    }
  }

  private ChunkContent read() {
    return folder.read(POS).orElseThrow();
  }

  private static CompoundBinaryTag plain(ChunkPos pos) {
    return ChunkNbtEncoder.of(TestChunkBuilder.plain(pos).chunk());
  }

  private static CompoundBinaryTag padded(int bytes) {
    return plain(POS).putByteArray("padding", new byte[bytes]);
  }

  private static StructureStart start(String id, ChunkPos chunk) {
    return new StructureStart(id, chunk, List.of(new BlockBox(-9, 60, 1, -2, 70, 8)));
  }

  private static <T> PalettedContainer<T> shuffled(List<T> values, int cells, Random random) {
    char[] indexes = new char[cells];
    for (int cell = 0; cell < cells; cell++) {
      indexes[cell] = (char) random.nextInt(values.size());
    }
    return PalettedContainer.of(values, indexes);
  }

  private static List<String> cells(ChunkView chunk) {
    return IntStream.range(0, 4096)
        .mapToObj(n -> new BlockPos(n & 15, (n >> 8) - 16, n >> 4 & 15))
        .map(at -> chunk.block(at.x(), at.y(), at.z()) + chunk.biome(at.x(), at.y(), at.z()))
        .toList();
  }
}
