package dev.sojourn.formats.nbt;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** ASCII text, such as a field's name, that stored text is compared with and never decoded for. */
public final class Literal {
  private final byte[] bytes;

  public Literal(String ascii) {
    this.bytes = ascii.getBytes(StandardCharsets.US_ASCII);
  }

  boolean isAt(byte[] data, int from, int length) {
    return length == bytes.length && Arrays.equals(data, from, from + length, bytes, 0, length);
  }
}
