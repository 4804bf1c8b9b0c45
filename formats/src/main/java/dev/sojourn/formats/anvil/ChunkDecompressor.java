package dev.sojourn.formats.anvil;

import com.fulcrumgenomics.jlibdeflate.DecompressionResult;
import com.fulcrumgenomics.jlibdeflate.LibdeflateDecompressor;
import com.fulcrumgenomics.jlibdeflate.LibdeflateException;
import dev.sojourn.formats.nbt.MalformedDataException;
import dev.sojourn.formats.nbt.NbtCursor;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import net.jpountz.lz4.LZ4BlockInputStream;
import net.jpountz.lz4.LZ4Exception;
import net.jpountz.lz4.LZ4Factory;
import net.jpountz.xxhash.XXHashFactory;
import org.jspecify.annotations.Nullable;

/** Decompresses one chunk after another into the same buffer. */
final class ChunkDecompressor implements AutoCloseable {
  private static final int GZIP = 1;
  private static final int ZLIB = 2;
  private static final int NONE = 3;
  private static final int LZ4 = 4;
  private static final int LZ4_CHECKSUM_SEED = 0x9747b28c;
  private static final int STREAM_STEP = 16 << 10;

  /** A chunk as it is stored: a range of a reused buffer, and the id of its compression type. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared, and the buffer is not copied.
  record CompressedChunk(int compression, byte[] bytes, int offset, int length) {}

  private final ChunkBuffer unpacked;
  private final Inflater inflater = new Inflater();
  private final @Nullable LibdeflateDecompressor libdeflate;

  ChunkDecompressor(InflaterKind inflaterKind, ChunkBuffer unpacked) {
    this.unpacked = unpacked;
    libdeflate = inflaterKind == InflaterKind.LIBDEFLATE ? new LibdeflateDecompressor() : null;
  }

  /** The chunk's NBT, which is valid until the next call. */
  NbtCursor unpack(CompressedChunk chunk) {
    try {
      int length =
          libdeflate != null && (chunk.compression == ZLIB || chunk.compression == GZIP)
              ? inflate(libdeflate, chunk)
              : unpacked.fill(stream(chunk));
      return new NbtCursor(unpacked.bytes(), length);
    } catch (IOException | LibdeflateException | LZ4Exception e) {
      throw new MalformedDataException("its compressed data is corrupt");
    }
  }

  private int inflate(LibdeflateDecompressor decompressor, CompressedChunk in) {
    unpacked.reserve(in.length);
    while (true) {
      byte[] out = unpacked.bytes();
      try {
        DecompressionResult result =
            in.compression == ZLIB
                ? decompressor.zlibDecompressEx(in.bytes, in.offset, in.length, out, 0, out.length)
                : decompressor.gzipDecompressEx(in.bytes, in.offset, in.length, out, 0, out.length);
        return result.outputBytesProduced();
      } catch (LibdeflateException e) {
        // The library tells a full buffer from bad data only by its message.
        if (!String.valueOf(e.getMessage()).contains("too small")) {
          throw e;
        }
        unpacked.grow();
      }
    }
  }

  private InputStream stream(CompressedChunk chunk) throws IOException {
    InputStream stored = new ByteArrayInputStream(chunk.bytes, chunk.offset, chunk.length);
    return switch (chunk.compression) {
      case GZIP -> new GZIPInputStream(stored, STREAM_STEP);
      case ZLIB -> {
        inflater.reset();
        yield new InflaterInputStream(stored, inflater, STREAM_STEP);
      }
      case NONE -> stored;
      case LZ4 ->
          LZ4BlockInputStream.newBuilder()
              // Some servers end the stream without its empty last block.
              .withStopOnEmptyBlock(false)
              .withDecompressor(LZ4Factory.safeInstance().safeDecompressor())
              .withChecksum(
                  XXHashFactory.safeInstance().newStreamingHash32(LZ4_CHECKSUM_SEED).asChecksum())
              .build(stored);
      default ->
          throw new MalformedDataException(
              "its kind of compression, " + chunk.compression + ", is unknown");
    };
  }

  @Override
  public void close() {
    inflater.end();
    if (libdeflate != null) {
      libdeflate.close();
    }
  }
}
