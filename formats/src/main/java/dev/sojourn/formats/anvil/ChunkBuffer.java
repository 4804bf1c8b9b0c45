package dev.sojourn.formats.anvil;

import dev.sojourn.formats.nbt.MalformedDataException;
import dev.sojourn.formats.nbt.NbtCursor;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A byte buffer that is reused for each chunk, and never grows past the limit on a chunk's size.
 */
final class ChunkBuffer {
  private static final int USUAL_SIZE = 256 << 10;

  private static final int HUGE_SIZE = 4 * USUAL_SIZE;
  private static final int TRANSFER_SIZE = 64 << 10;

  private final Runnable beforeHuge;
  private byte[] bytes = new byte[0];

  /**
   * A direct buffer for reads. Reading a channel straight into an array takes three times as long.
   */
  private @Nullable ByteBuffer transfer;

  /** A buffer that runs {@code beforeHuge} whenever it is about to outgrow any usual chunk. */
  ChunkBuffer(Runnable beforeHuge) {
    this.beforeHuge = beforeHuge;
  }

  /** The array, which is replaced when the buffer grows. */
  byte[] bytes() {
    return bytes;
  }

  /** Makes room for at least {@code size} bytes, and keeps the content. */
  void reserve(long size) {
    if (size > NbtCursor.MAX_BYTES) {
      throw tooLarge();
    }
    if (size > bytes.length) {
      long newSize = Math.max(size, 2L * bytes.length);
      if (newSize > HUGE_SIZE) {
        beforeHuge.run();
      }
      bytes = Arrays.copyOf(bytes, Math.clamp(newSize, USUAL_SIZE, NbtCursor.MAX_BYTES));
    }
  }

  void grow() {
    reserve(bytes.length + 1L);
  }

  /** Frees the array if an unusually large chunk made it grow. */
  void trim() {
    if (bytes.length > HUGE_SIZE) {
      bytes = new byte[0];
    }
  }

  /** Reads {@code length} bytes, or fewer if the file ends, and gives the number read. */
  int fill(FileChannel file, long offset, long length) throws IOException {
    reserve(length);
    if (transfer == null) {
      transfer = ByteBuffer.allocateDirect(TRANSFER_SIZE);
    }
    int filled = 0;
    while (filled < length) {
      transfer.clear().limit((int) Math.min(length - filled, TRANSFER_SIZE));
      int read = file.read(transfer, offset + filled);
      if (read < 0) {
        break;
      }
      transfer.get(0, bytes, filled, read);
      filled += read;
    }
    return filled;
  }

  /** Reads a stream to its end and closes it. Gives the number of bytes read. */
  int fill(InputStream stream) throws IOException {
    try (stream) {
      int filled = stream.readNBytes(bytes, 0, bytes.length);
      for (int next = stream.read(); next >= 0; next = stream.read()) {
        grow();
        bytes[filled++] = (byte) next;
        filled += stream.readNBytes(bytes, filled, bytes.length - filled);
      }
      return filled;
    }
  }

  private static MalformedDataException tooLarge() {
    return new MalformedDataException("it is larger than " + (NbtCursor.MAX_BYTES >> 20) + " MiB");
  }
}
