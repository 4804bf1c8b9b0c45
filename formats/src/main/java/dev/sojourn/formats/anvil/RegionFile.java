package dev.sojourn.formats.anvil;

import dev.sojourn.formats.anvil.ChunkDecompressor.CompressedChunk;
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
import org.jspecify.annotations.Nullable;

/** One region file, open for reading: its header, and the sectors that the header points to. */
final class RegionFile implements AutoCloseable {
  private static final int SECTOR = 4096;
  private static final int HEADER_SECTORS = 2;

  /** With this sector count, Spigot and Paper take a chunk's size from its own length field. */
  private static final int OVERSIZED = 255;

  /** A length of four bytes, then the kind of compression, which the length counts. */
  private static final int PREFIX = 5;

  private static final int EXTERNAL_FLAG = 0x80;

  /**
   * In sectors: enough to spread the cost of a read over eight chunks, and to stay in the cache.
   */
  private static final int READ_AHEAD = 16;

  private final Path path;
  private final FileChannel channel;
  private final ByteBuffer locations = ByteBuffer.allocate(SECTOR);

  /** Where in the file the bytes in the caller's buffer begin, and how many of them there are. */
  private long bufferedFrom;

  private int bufferedBytes;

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

  /** Reads the current chunk locations. Any that a truncated file lacks count as absent. */
  void readHeader() throws IOException {
    Arrays.fill(locations.clear().array(), (byte) 0);
    forgetBuffer();
    int read = 0;
    while (read >= 0 && locations.hasRemaining()) {
      read = channel.read(locations, locations.position());
    }
  }

  boolean holds(ChunkPos chunk) {
    return location(chunk) != 0;
  }

  /** Puts chunks that the file {@link #holds} in the order that reads it from start to end. */
  void sort(List<ChunkPos> chunks) {
    long[] places = new long[chunks.size()];
    Arrays.setAll(places, index -> (long) firstSector(chunks.get(index)) << Integer.SIZE | index);
    Arrays.sort(places);
    List<ChunkPos> given = List.copyOf(chunks);
    for (int index = 0; index < places.length; index++) {
      chunks.set(index, given.get((int) places[index]));
    }
  }

  private int firstSector(ChunkPos chunk) {
    return location(chunk) >>> 8;
  }

  /** Call when the buffer no longer holds what was read into it. */
  void forgetBuffer() {
    bufferedBytes = 0;
  }

  /**
   * Reads a chunk that the file {@link #holds} into the buffer, which is the same at each call.
   *
   * @param next the chunk that will be asked for next, if any: one read may serve both
   */
  CompressedChunk read(ChunkPos chunk, @Nullable ChunkPos next, ChunkBuffer buffer)
      throws IOException {
    int sectors = location(chunk) & 0xFF;
    if (firstSector(chunk) < HEADER_SECTORS || sectors == 0) {
      throw new MalformedDataException("the file's header gives it an impossible place");
    }
    long offset = (long) firstSector(chunk) * SECTOR;
    if (offset < bufferedFrom || offset + (long) sectors * SECTOR > bufferedFrom + bufferedBytes) {
      boolean nextIsNear = next != null && firstSector(next) - firstSector(chunk) < READ_AHEAD;
      readIntoBuffer(
          buffer, offset, (long) Math.max(sectors, nextIsNear ? READ_AHEAD : 0) * SECTOR);
    }
    int start = (int) (offset - bufferedFrom);
    int read = Math.min(bufferedBytes - start, sectors * SECTOR);
    if (read < PREFIX) {
      throw new MalformedDataException("it lies past the end of the file");
    }
    int compression = buffer.bytes()[start + PREFIX - 1] & 0xFF;
    if ((compression & EXTERNAL_FLAG) != 0) {
      return readExternal(chunk, compression & ~EXTERNAL_FLAG, buffer);
    }
    long size = ByteBuffer.wrap(buffer.bytes()).getInt(start) + (long) Integer.BYTES;
    if (size > read && sectors == OVERSIZED && offset + size <= channel.size()) {
      readIntoBuffer(buffer, offset, size);
      start = 0;
      read = bufferedBytes;
    }
    if (size <= PREFIX || size > read) {
      throw new MalformedDataException("its length does not fit its place in the file");
    }
    return new CompressedChunk(compression, buffer.bytes(), start + PREFIX, (int) size - PREFIX);
  }

  private void readIntoBuffer(ChunkBuffer buffer, long offset, long length) throws IOException {
    forgetBuffer();
    bufferedFrom = offset;
    bufferedBytes = buffer.fill(channel, offset, length);
  }

  private CompressedChunk readExternal(ChunkPos chunk, int compression, ChunkBuffer buffer)
      throws IOException {
    Path external = path.resolveSibling("c." + chunk.x() + "." + chunk.z() + ".mcc");
    if (!Files.isRegularFile(external)) {
      throw new MalformedDataException("its file " + external.getFileName() + " is missing");
    }
    try (FileChannel file = FileChannel.open(external, StandardOpenOption.READ)) {
      forgetBuffer();
      int length = buffer.fill(file, 0, file.size());
      return new CompressedChunk(compression, buffer.bytes(), 0, length);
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
