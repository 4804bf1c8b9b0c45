package dev.sojourn.common.safety;

import dev.sojourn.formats.anvil.AnvilChunkReader;
import dev.sojourn.formats.anvil.AnvilChunkView;
import dev.sojourn.formats.anvil.ChunkReadResult;
import dev.sojourn.formats.anvil.InflaterKind;
import dev.sojourn.formats.anvil.RegionFolder;
import dev.sojourn.formats.anvil.RegionPos;
import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.WorldEnvironment;
import dev.sojourn.formats.nbt.MalformedDataException;
import dev.sojourn.formats.nbt.NbtCursor;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/**
 * The target of {@code scripts/fuzz}. Whatever a region file holds, reading it throws nothing, and
 * a search of a stored chunk agrees with a search of the same chunk unpacked.
 *
 * <p>An input's first byte chooses how to take the rest: see {@link Form}.
 */
public final class RegionFuzzer implements AutoCloseable {
  static final ChunkPos CHUNK = new ChunkPos(0, 0);

  private static final int SECTOR = 4096;
  private static final SpotSafetyRule RULE = SpotSafetyRule.standard();

  /** Jazzer calls static methods. */
  private static RegionFuzzer running;

  enum Form {
    /** A chunk's NBT, where a change is not hidden by compression or caught by a checksum. */
    NBT,
    /** The kind of compression, and then the compressed data. */
    PAYLOAD,
    /** The first two locations of the header, and then the file from its third sector on. */
    FILE;

    byte[] input(byte[] content) {
      return ByteBuffer.allocate(1 + content.length)
          .put((byte) List.of(values()).indexOf(this))
          .put(content)
          .array();
    }
  }

  private final Path file;
  private final List<AnvilChunkReader> readers;

  RegionFuzzer(Path folder) {
    file = folder.resolve(RegionPos.containing(CHUNK).fileName());
    RegionFolder regions = new RegionFolder(folder, WorldEnvironment.NETHER);
    readers =
        List.of(regions.newReader(InflaterKind.fastest()), regions.newReader(InflaterKind.JDK));
  }

  public static void fuzzerInitialize() {
    running = new RegionFuzzer(Path.of("."));
  }

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    running.read(input);
  }

  /** Gives the outcome of the first chunk. */
  ChunkReadResult<ChunkPos> read(byte[] input) throws IOException {
    if (input.length == 0) {
      return new ChunkReadResult.Absent<>();
    }
    Form form = Form.values()[(input[0] & 0xff) % Form.values().length];
    byte[] content = Arrays.copyOfRange(input, 1, input.length);
    // Not emptied first, which makes some file systems wait for the disk.
    try (RandomAccessFile out = new RandomAccessFile(file.toFile(), "rw")) {
      out.write(regionFile(form, content));
      out.setLength(out.getFilePointer());
    }
    if (form == Form.NBT) {
      readAsTree(content);
    } else {
      readers
          .getLast()
          .visit(List.of(CHUNK, new ChunkPos(1, 0)), AnvilChunkView::pos, (chunk, outcome) -> {});
    }
    return readers.getFirst().read(CHUNK, RegionFuzzer::inspect);
  }

  private static byte[] regionFile(Form form, byte[] content) {
    ByteBuffer bytes = ByteBuffer.allocate(2 * SECTOR + 5 + content.length);
    if (form == Form.FILE) {
      int header = Math.min(2 * Integer.BYTES, content.length);
      bytes.put(content, 0, header).position(2 * SECTOR);
      bytes.put(content, header, content.length - header);
    } else {
      bytes.putInt(2 << 8 | Math.min(255, content.length / SECTOR + 2)).position(2 * SECTOR);
      if (form == Form.NBT) {
        bytes.putInt(content.length + 1).put((byte) 3);
      } else {
        bytes.putInt(content.length);
      }
      bytes.put(content);
    }
    return Arrays.copyOf(bytes.array(), bytes.position());
  }

  /** As {@code level.dat} and templates are read. */
  private static void readAsTree(byte[] nbt) {
    try {
      new NbtCursor(nbt, nbt.length).readTree();
    } catch (MalformedDataException refused) {
      // The one way in which it may fail.
    }
  }

  private static ChunkPos inspect(AnvilChunkView chunk) {
    List<SafeSpotFinder> finders =
        Arrays.stream(VerticalZone.values())
            .map(verticalZone -> new SafeSpotFinder(RULE, verticalZone))
            .toList();
    List<SafetyResult> stored =
        finders.stream().map(finder -> finder.inColumn(chunk, 3, 5)).toList();
    chunk.structures();
    ChunkContent unpacked = chunk.content();
    if (!stored.equals(finders.stream().map(finder -> finder.inColumn(unpacked, 3, 5)).toList())) {
      throw new AssertionError("The unpacked chunk does not give " + stored);
    }
    return chunk.pos();
  }

  @Override
  public void close() {
    readers.forEach(AnvilChunkReader::close);
  }
}
