package dev.sojourn.formats.anvil;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sojourn.formats.block.BlockBox;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.StructureStart;
import dev.sojourn.formats.block.WorldEnvironment;
import dev.sojourn.formats.fixture.ChunkCompression;
import dev.sojourn.formats.fixture.ChunkNbtEncoder;
import dev.sojourn.formats.fixture.RegionFileWriter;
import dev.sojourn.formats.fixture.TestChunkBuilder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.ListBinaryTag;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class DamagedRegionFileTest {
  private static final ChunkPos POS = new ChunkPos(0, 0);
  private static final ChunkPos NEXT = new ChunkPos(1, 0);
  private static final int FIRST_CHUNK_AT = 8192;

  @TempDir Path path;
  private RegionFileWriter writer;
  private RegionFolder folder;

  @BeforeEach
  void openFolder() {
    writer = new RegionFileWriter(path);
    folder = new RegionFolder(path, WorldEnvironment.OVERWORLD);
  }

  @ParameterizedTest
  @CsvSource({
    "0, 0x00000101, impossible place",
    "0, 0x00000200, impossible place",
    "0, 0x7fffffff, past the end",
    "8192, 0x7fffffff, length does not fit",
    "8192, -5, length does not fit",
    "8192, 0, length does not fit",
    "8196, 0x7f000000, '127, is unknown'",
    "8196, -2113929216, c.0.0.mcc is missing",
    "8220, 0x12345678, corrupt"
  })
  void aWrongNumberInTheFileCostsOneChunk(int at, int number, String reason) throws IOException {
    writer.put(POS, chunk(POS)).put(NEXT, chunk(NEXT));
    byte[] file = Files.readAllBytes(writer.fileOf(POS));
    ByteBuffer.wrap(file).putInt(at, number);
    Files.write(writer.fileOf(POS), file);

    assertDamaged(reason);
    assertThat(folder.finishedChunks(new RegionPos(0, 0))).containsExactly(NEXT);
    assertThatThrownBy(() -> folder.read(POS))
        .isInstanceOf(UncheckedIOException.class)
        .hasMessageContainingAll("Chunk 0,0", "r.0.0.mca", reason);
  }

  @Test
  void aChunkThatUnpacksPastTheLimitIsDamaged() {
    writer.putPacked(
        POS, ChunkCompression.ZLIB.id(), ChunkCompression.ZLIB.pack(new byte[(64 << 20) + 1]));

    assertDamaged("larger than 64 MiB");
  }

  @Test
  void anotherChunkInTheSlotIsDamage() {
    writer.put(POS, chunk(NEXT));

    assertDamaged("holds chunk 1,0");
  }

  @ParameterizedTest
  @CsvSource({"255, 0, does not fit its palette", "256, -1, outside its palette"})
  void blockDataMustAgreeWithItsPalette(int longs, long word, String reason) {
    long[] data = new long[longs];
    Arrays.fill(data, word);
    CompoundBinaryTag grass = chunk(POS).getList("sections").getCompound(8);
    CompoundBinaryTag blocks = grass.getCompound("block_states").putLongArray("data", data);
    ListBinaryTag sections = ListBinaryTag.from(List.of(grass.put("block_states", blocks)));
    writer.put(POS, chunk(POS).put("sections", sections));

    assertDamaged(reason);
  }

  @Test
  void aChunkThatAServerMovesDuringAVisitIsFoundInItsNewPlace() {
    writer.put(NEXT, chunk(NEXT)).put(POS, chunk(POS));
    List<ChunkReadResult<ChunkPos>> outcomes = new ArrayList<>();

    try (AnvilChunkReader reader = folder.newReader(InflaterKind.fastest())) {
      reader.<ChunkPos>visit(
          List.of(NEXT, POS),
          AnvilChunkView::pos,
          (chunk, outcome) -> {
            outcomes.add(outcome);
            // The two swap sectors, after the reader has taken the header.
            rewrite(POS, NEXT);
          });
    }

    assertThat(outcomes)
        .containsExactly(new ChunkReadResult.Finished<>(NEXT), new ChunkReadResult.Finished<>(POS));
  }

  @Test
  void anInterruptEndsTheReadAndIsNoDamage() {
    writer.put(POS, chunk(POS));

    Thread.currentThread().interrupt();
    try {
      assertThatThrownBy(() -> folder.read(POS)).isInstanceOf(CancellationException.class);
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
    assertThat(folder.read(POS)).isPresent();
  }

  @ParameterizedTest
  @EnumSource
  void anyChangeOfBytesGivesAnOutcomeAndNoException(ChunkCompression compression)
      throws IOException {
    new RegionFileWriter(path, compression).put(POS, chunk(POS));
    byte[] whole = Files.readAllBytes(writer.fileOf(POS));
    Random random = new Random(compression.id());
    int damaged = 0;

    for (int round = 0; round < 500; round++) {
      byte[] file = whole.clone();
      for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
        file[random.nextInt(FIRST_CHUNK_AT, file.length)] = (byte) random.nextInt();
      }
      int length = round % 10 == 0 ? random.nextInt(file.length) : file.length;
      Files.write(writer.fileOf(POS), Arrays.copyOf(file, length));
      if (folder.inspect(POS, DamagedRegionFileTest::everything)
          instanceof ChunkReadResult.Damaged) {
        damaged++;
      }
    }

    assertThat(damaged).isGreaterThan(250);
  }

  private void rewrite(ChunkPos first, ChunkPos second) {
    try {
      Files.write(writer.fileOf(first), new byte[0]);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    writer.put(first, chunk(first)).put(second, chunk(second));
  }

  private void assertDamaged(String reason) {
    for (InflaterKind inflaterKind : Set.of(InflaterKind.values())) {
      try (AnvilChunkReader reader = folder.newReader(inflaterKind)) {
        assertThat(reader.read(POS, DamagedRegionFileTest::everything))
            .isInstanceOfSatisfying(
                ChunkReadResult.Damaged.class,
                damage -> assertThat(damage.reason()).contains(reason));
      }
    }
  }

  private static List<Object> everything(AnvilChunkView chunk) {
    return List.of(chunk.block(0, chunk.topY(0, 0), 0), chunk.content(), chunk.structures());
  }

  private static CompoundBinaryTag chunk(ChunkPos pos) {
    ChunkContent content = TestChunkBuilder.plain(pos).block(1, 65, 1, "snow[layers=2]").chunk();
    CompoundBinaryTag sign = CompoundBinaryTag.empty().putString("text", "Welcome");
    content.set(pos.minBlockX(), 65, pos.minBlockZ(), BlockState.of("oak_sign"), sign);
    return ChunkNbtEncoder.of(
        content,
        new StructureStart("minecraft:igloo", pos, List.of(new BlockBox(0, 0, 0, 1, 1, 1))));
  }
}
