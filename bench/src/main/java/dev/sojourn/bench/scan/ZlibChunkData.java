package dev.sojourn.bench.scan;

import dev.sojourn.formats.block.ChunkPos;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.zip.InflaterInputStream;

/** A chunk's zlib data, as a region file holds it. */
final class ZlibChunkData {
  final ChunkPos pos;
  final byte[] zlib;

  ZlibChunkData(ChunkPos pos, byte[] zlib) {
    this.pos = pos;
    this.zlib = zlib;
  }

  InputStream stream() {
    return new ByteArrayInputStream(zlib);
  }

  byte[] inflate() {
    try (InputStream plain = new InflaterInputStream(stream())) {
      return plain.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
