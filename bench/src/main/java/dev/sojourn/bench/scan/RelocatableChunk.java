package dev.sojourn.bench.scan;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.nbt.NbtCursor;
import dev.sojourn.formats.nbt.NbtTagType;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Set;
import java.util.zip.Adler32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/**
 * Copies a real chunk to any position. Compressing each copy would take minutes, so the new
 * position goes in an uncompressed block of the stream, before fields that are compressed once.
 */
final class RelocatableChunk {
  private static final short ZLIB_HEADER = 0x789c;

  /** The root's type and empty name, and two ints with names of four letters. */
  private static final int HEAD = 3 + 2 * 11;

  private final byte[] fields;
  private final byte[] deflatedFields;

  RelocatableChunk(ZlibChunkData chunk) throws IOException {
    byte[] plain = chunk.inflate();
    NbtCursor nbt = new NbtCursor(plain, plain.length);
    int firstField = nbt.position();
    while (nbt.nextField()) {
      if (Set.of("xPos", "zPos").contains(nbt.fieldName())) {
        // Rename the old position's field, so that readers ignore it.
        plain[nbt.position() - 1] = '_';
      }
      nbt.skipField(1);
    }
    fields = Arrays.copyOfRange(plain, firstField, plain.length);
    ByteArrayOutputStream deflated = new ByteArrayOutputStream();
    try (Deflater bare = new Deflater(Deflater.DEFAULT_COMPRESSION, true);
        OutputStream out = new DeflaterOutputStream(deflated, bare)) {
      out.write(fields);
    }
    deflatedFields = deflated.toByteArray();
  }

  ZlibChunkData at(ChunkPos pos) {
    ByteBuffer head = ByteBuffer.allocate(HEAD).put((byte) NbtTagType.COMPOUND).putShort((short) 0);
    putInt(head, "xPos", pos.x());
    putInt(head, "zPos", pos.z());
    Adler32 checksum = new Adler32();
    checksum.update(head.array());
    checksum.update(fields);
    short length = Short.reverseBytes((short) HEAD);
    ByteBuffer zlib = ByteBuffer.allocate(2 + 5 + HEAD + deflatedFields.length + 4);
    zlib.putShort(ZLIB_HEADER);
    zlib.put((byte) 0).putShort(length).putShort((short) ~length).put(head.array());
    zlib.put(deflatedFields).putInt((int) checksum.getValue());
    return new ZlibChunkData(pos, zlib.array());
  }

  private static void putInt(ByteBuffer nbt, String name, int value) {
    nbt.put((byte) NbtTagType.INT).putShort((short) name.length()).put(name.getBytes(US_ASCII));
    nbt.putInt(value);
  }
}
