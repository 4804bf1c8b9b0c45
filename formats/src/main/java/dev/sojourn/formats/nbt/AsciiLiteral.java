package dev.sojourn.formats.nbt;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** ASCII text, such as a field name, that is compared with stored bytes without decoding them. */
public final class AsciiLiteral {
  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private static final int TWO_WORDS = 2 * Long.BYTES;

  private final byte[] bytes;

  /** The text as two longs, and masks of the bits that it fills. */
  private final long low;

  private final long high;
  private final long lowMask;
  private final long highMask;

  public AsciiLiteral(String ascii) {
    bytes = ascii.getBytes(StandardCharsets.US_ASCII);
    byte[] padded = Arrays.copyOf(bytes, TWO_WORDS);
    low = word(padded, 0);
    high = word(padded, Long.BYTES);
    Arrays.fill(padded, 0, Math.min(bytes.length, TWO_WORDS), (byte) -1);
    lowMask = word(padded, 0);
    highMask = word(padded, Long.BYTES);
  }

  boolean isAt(byte[] data, int from, int length) {
    if (length != bytes.length) {
      return false;
    }
    if (length > TWO_WORDS || from > data.length - TWO_WORDS) {
      return Arrays.equals(data, from, from + length, bytes, 0, length);
    }
    return (word(data, from) & lowMask) == low
        && (word(data, from + Long.BYTES) & highMask) == high;
  }

  private static long word(byte[] data, int at) {
    return (long) WORDS.get(data, at);
  }
}
