package dev.sojourn.minestom.light;

import java.util.Arrays;
import java.util.List;

/**
 * A draft of one kind of light in one chunk, four bits to a block as the protocol has it. A section
 * is copied when it is first written, so finished sections never change and can be shared.
 *
 * <p>Here y counts from the bottom of the world, and only the low four bits of x and z count.
 */
final class LightLevelArray {
  static final int MAX = 15;

  static final byte[] DARK = uniform(0);
  static final byte[] FULL = uniform(MAX);

  private final byte[][] sections;
  private final boolean[] copied;

  LightLevelArray(List<byte[]> sections) {
    this.sections = sections.toArray(byte[][]::new);
    this.copied = new boolean[this.sections.length];
  }

  int get(int x, int y, int z) {
    return (sections[y >> 4][index(x, y, z)] >> shift(x)) & MAX;
  }

  void set(int x, int y, int z, int level) {
    byte[] section = writable(y >> 4);
    int index = index(x, y, z);
    section[index] = (byte) ((section[index] & ~(MAX << shift(x))) | (level << shift(x)));
  }

  void fillLayer(int y) {
    Arrays.fill(writable(y >> 4), index(0, y, 0), index(15, y, 15) + 1, FULL[0]);
  }

  void fill(int section) {
    sections[section] = FULL;
    copied[section] = false;
  }

  /** Whether that section is all dark in both, or all lit in both. */
  @SuppressWarnings("ReferenceEquality") // Uniform sections are shared, and no others.
  boolean isSameUniformSection(LightLevelArray other, int section) {
    return sections[section] == other.sections[section];
  }

  /** The sections as they are now, from the bottom up. */
  List<byte[]> finish() {
    for (int section = 0; section < sections.length; section++) {
      if (copied[section] && Arrays.equals(sections[section], FULL)) {
        sections[section] = FULL;
      }
      copied[section] = false;
    }
    return List.of(sections);
  }

  private byte[] writable(int section) {
    if (!copied[section]) {
      sections[section] = sections[section].clone();
      copied[section] = true;
    }
    return sections[section];
  }

  private static int index(int x, int y, int z) {
    return ((y & 15) << 7) | ((z & 15) << 3) | ((x & 15) >> 1);
  }

  private static int shift(int x) {
    return (x & 1) << 2;
  }

  private static byte[] uniform(int level) {
    byte[] section = new byte[2048];
    Arrays.fill(section, (byte) ((level << 4) | level));
    return section;
  }
}
