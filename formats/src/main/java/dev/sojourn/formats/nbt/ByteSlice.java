package dev.sojourn.formats.nbt;

import java.util.Arrays;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * A run of bytes that serves as a map's key, so that what was decoded once need not be again. It is
 * comparable so that a hash map stays quick on keys that were made to collide.
 */
public final class ByteSlice implements Comparable<ByteSlice> {
  private final byte[] data;
  private final int from;
  private final int to;

  ByteSlice(byte[] data, int from, int to) {
    this.data = data;
    this.from = from;
    this.to = to;
  }

  public int length() {
    return to - from;
  }

  /** An equal slice that outlives the buffer which this one points into. */
  public ByteSlice copy() {
    return new ByteSlice(Arrays.copyOfRange(data, from, to), 0, length());
  }

  @Override
  public int compareTo(ByteSlice other) {
    return Arrays.compare(data, from, to, other.data, other.from, other.to);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ByteSlice slice
        && Arrays.equals(data, from, to, slice.data, slice.from, slice.to);
  }

  @Override
  public int hashCode() {
    // The processor has an instruction for this checksum, which takes eight bytes at a step.
    CRC32C checksum = new CRC32C();
    checksum.update(data, from, length());
    return (int) checksum.getValue();
  }
}
