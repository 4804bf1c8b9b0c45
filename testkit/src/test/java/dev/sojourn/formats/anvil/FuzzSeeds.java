package dev.sojourn.formats.anvil;

import static dev.sojourn.formats.anvil.RegionFuzzer.CHUNK;

import dev.sojourn.formats.anvil.RegionFuzzer.Form;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.Box;
import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.formats.block.StructureStart;
import dev.sojourn.testkit.fixture.ChunkNbt;
import dev.sojourn.testkit.fixture.Compression;
import dev.sojourn.testkit.fixture.Terrain;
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
final class FuzzSeeds {
  private FuzzSeeds() {}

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
        ChunkNbt.bytes(ChunkNbt.of(chunk, state -> StringBinaryTag.stringBinaryTag("air")));
    new Terrain(chunk).layers(32, 36, "stone").block(3, 37, 5, "snow[layers=1]");
    CompoundBinaryTag chest = CompoundBinaryTag.empty().putString("id", "minecraft:chest");
    chunk.set(1, 37, 1, BlockState.of("chest"), chest);
    StructureStart hut =
        new StructureStart("minecraft:igloo", CHUNK, List.of(new Box(0, 37, 0, 4, 40, 4)));
    byte[] furnished = ChunkNbt.bytes(ChunkNbt.of(chunk, hut));

    List<byte[]> seeds = new ArrayList<>(List.of(Form.NBT.input(empty), Form.NBT.input(furnished)));
    for (Compression compression : Compression.values()) {
      byte[] packed = compression.pack(empty);
      ByteBuffer file = ByteBuffer.allocate(13 + packed.length).putInt(2 << 8 | 1).putInt(0);
      file.putInt(packed.length + 1).put((byte) compression.id()).put(packed);
      seeds.add(Form.FILE.input(file.array()));
      seeds.add(Form.PAYLOAD.input(Arrays.copyOfRange(file.array(), 12, file.capacity())));
    }
    return seeds;
  }
}
