package dev.sojourn.common.safety;

import static dev.sojourn.common.safety.RegionFuzzer.CHUNK;

import dev.sojourn.common.safety.RegionFuzzer.Form;
import dev.sojourn.formats.block.BlockBox;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.formats.block.StructureStart;
import dev.sojourn.formats.fixture.ChunkCompression;
import dev.sojourn.formats.fixture.ChunkNbtEncoder;
import dev.sojourn.formats.fixture.TestChunkBuilder;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.StringBinaryTag;

/** Small, valid inputs for {@link RegionFuzzer} to start from. */
final class RegionFuzzerSeeds {
  private RegionFuzzerSeeds() {}

  /** Writes them into the given folder. */
  public static void main(String[] args) throws IOException {
    List<byte[]> seeds = all();
    for (int index = 0; index < seeds.size(); index++) {
      Files.write(Path.of(args[0], "seed-" + index), seeds.get(index));
    }
  }

  static List<byte[]> all() {
    ChunkContent chunk = new ChunkContent(CHUNK, 32, 32, "minecraft:plains");
    byte[] empty =
        ChunkNbtEncoder.bytes(
            ChunkNbtEncoder.of(chunk, state -> StringBinaryTag.stringBinaryTag("air")));
    new TestChunkBuilder(chunk).layers(32, 36, "stone").block(3, 37, 5, "snow[layers=1]");
    CompoundBinaryTag chest = CompoundBinaryTag.empty().putString("id", "minecraft:chest");
    chunk.set(1, 37, 1, BlockState.of("chest"), chest);
    StructureStart hut =
        new StructureStart("minecraft:igloo", CHUNK, List.of(new BlockBox(0, 37, 0, 4, 40, 4)));
    byte[] furnished = ChunkNbtEncoder.bytes(ChunkNbtEncoder.of(chunk, hut));

    List<byte[]> seeds = new ArrayList<>(List.of(Form.NBT.input(empty), Form.NBT.input(furnished)));
    for (ChunkCompression compression : ChunkCompression.values()) {
      byte[] packed = compression.pack(empty);
      ByteBuffer file = ByteBuffer.allocate(13 + packed.length).putInt(2 << 8 | 1).putInt(0);
      file.putInt(packed.length + 1).put((byte) compression.id()).put(packed);
      seeds.add(Form.FILE.input(file.array()));
      seeds.add(Form.PAYLOAD.input(Arrays.copyOfRange(file.array(), 12, file.capacity())));
    }
    return seeds;
  }
}
