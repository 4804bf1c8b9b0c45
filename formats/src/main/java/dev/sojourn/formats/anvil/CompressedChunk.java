package dev.sojourn.formats.anvil;

import java.io.ByteArrayInputStream;
import java.io.InputStream;

/** A chunk as it is stored: a range of a reused buffer, and the id of its compression type. */
final class CompressedChunk {
  final int compression;
  final byte[] bytes;
  final int offset;
  final int length;

  CompressedChunk(int compression, byte[] bytes, int offset, int length) {
    this.compression = compression;
    this.bytes = bytes;
    this.offset = offset;
    this.length = length;
  }

  InputStream stream() {
    return new ByteArrayInputStream(bytes, offset, length);
  }
}
