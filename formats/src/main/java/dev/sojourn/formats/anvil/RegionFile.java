package dev.sojourn.formats.anvil;

import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.nbt.MalformedDataException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** One region file, open for reading: its header, and the sectors that the header points to. */
final class RegionFile implements AutoCloseable {
  private static final int SECTOR = 4096;
  private static final int HEADER_SECTORS = 2;

  /** With this count of sectors, Spigot and Paper let a chunk be as long as it says that it is. */
  private static final int OVERSIZED = 255;

  /** A length of four bytes, then the kind of compression, which the length counts. */
  private static final int PREFIX = 5;

  private static final int EXTERNAL_FLAG = 0x80;

  private final Path path;
  private final FileChannel channel;
  private final ByteBuffer locations = ByteBuffer.allocate(SECTOR);

  private RegionFile(Path path) throws IOException {
    this.path = path;
    this.channel = FileChannel.open(path, StandardOpenOption.READ);
  }

  /** The file with its header read, or empty if there is no such file. */
  static Optional<RegionFile> open(Path folder, RegionPos region) throws IOException {
    Path path = folder.resolve(region.fileName());
    if (!Files.isRegularFile(path)) {
      return Optional.empty();
    }
    RegionFile file = new RegionFile(path);
    try {
      file.readHeader();
    } catch (IOException e) {
      file.close();
      throw e;
    }
    return Optional.of(file);
  }

  /** Reads the locations as they are now. Those that a short file lacks are absent. */
  void readHeader() throws IOException {
    Arrays.fill(locations.clear().array(), (byte) 0);
    int read = 0;
    while (read >= 0 && locations.hasRemaining()) {
      read = channel.read(locations, locations.position());
    }
  }

  boolean holds(ChunkPos chunk) {
    return location(chunk) != 0;
  }

  /** The chunks in the order that reads the file from start to end, after those that it lacks. */
  List<ChunkPos> inStoredOrder(List<ChunkPos> chunks) {
    long[] places = new long[chunks.size()];
    Arrays.setAll(places, index -> (long) firstSector(chunks.get(index)) << Integer.SIZE | index);
    Arrays.sort(places);
    return Arrays.stream(places).mapToObj(place -> chunks.get((int) place)).toList();
  }

  private int firstSector(ChunkPos chunk) {
    return location(chunk) >>> 8;
  }

  /** Reads a chunk that the file {@link #holds} into the buffer. */
  Payload read(ChunkPos chunk, Buffer buffer) throws IOException {
    int sectors = location(chunk) & 0xFF;
    if (firstSector(chunk) < HEADER_SECTORS || sectors == 0) {
      throw new MalformedDataException("the file's header gives it an impossible place");
    }
    long offset = (long) firstSector(chunk) * SECTOR;
    int read = buffer.fill(channel, offset, (long) sectors * SECTOR);
    if (read < PREFIX) {
      throw new MalformedDataException("it lies past the end of the file");
    }
    int compression = buffer.bytes()[PREFIX - 1] & 0xFF;
    if ((compression & EXTERNAL_FLAG) != 0) {
      return readExternal(chunk, compression & ~EXTERNAL_FLAG, buffer);
    }
    long size = ByteBuffer.wrap(buffer.bytes()).getInt() + (long) Integer.BYTES;
    if (size > read && sectors == OVERSIZED && offset + size <= channel.size()) {
      read = buffer.fill(channel, offset, size);
    }
    if (size <= PREFIX || size > read) {
      throw new MalformedDataException("its length does not fit its place in the file");
    }
    return new Payload(compression, buffer.bytes(), PREFIX, (int) size - PREFIX);
  }

  private Payload readExternal(ChunkPos chunk, int compression, Buffer buffer) throws IOException {
    Path external = path.resolveSibling("c." + chunk.x() + "." + chunk.z() + ".mcc");
    if (!Files.isRegularFile(external)) {
      throw new MalformedDataException("its file " + external.getFileName() + " is missing");
    }
    try (FileChannel file = FileChannel.open(external, StandardOpenOption.READ)) {
      int length = buffer.fill(file, 0, file.size());
      return new Payload(compression, buffer.bytes(), 0, length);
    }
  }

  private int location(ChunkPos chunk) {
    return locations.getInt(RegionPos.slot(chunk) * Integer.BYTES);
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }
}
