package dev.sojourn.common.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The immutable bytes of a stored record. */
public final class RecordBytes {
  private final byte[] bytes;

  private RecordBytes(byte[] bytes) {
    this.bytes = bytes;
  }

  public static RecordBytes of(byte[] bytes) {
    return new RecordBytes(bytes.clone());
  }

  public static RecordBytes of(String text) {
    return new RecordBytes(text.getBytes(UTF_8));
  }

  /** An ASCII prefix, and then the bytes from an index on. */
  static RecordBytes of(String prefix, byte[] bytes, int from) {
    byte[] joined = Arrays.copyOf(prefix.getBytes(UTF_8), prefix.length() + bytes.length - from);
    System.arraycopy(bytes, from, joined, prefix.length(), bytes.length - from);
    return new RecordBytes(joined);
  }

  public byte[] bytes() {
    return bytes.clone();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RecordBytes recordBytes && Arrays.equals(bytes, recordBytes.bytes);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(bytes);
  }

  /** The bytes as UTF-8. */
  @Override
  public String toString() {
    return new String(bytes, UTF_8);
  }
}
