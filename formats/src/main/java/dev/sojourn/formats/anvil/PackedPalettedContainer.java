package dev.sojourn.formats.anvil;

import dev.sojourn.formats.block.PalettedContainer;
import dev.sojourn.formats.nbt.AsciiLiteral;
import dev.sojourn.formats.nbt.MalformedDataException;
import dev.sojourn.formats.nbt.NbtCursor;
import dev.sojourn.formats.nbt.NbtTagType;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A section's blocks or biomes, read in place from the chunk's bytes: a palette, and indexes into
 * it that are packed in longs. A palette entry is decoded when it is first needed.
 */
final class PackedPalettedContainer<T> {
  private static final AsciiLiteral PALETTE = new AsciiLiteral("palette");
  private static final AsciiLiteral DATA = new AsciiLiteral("data");

  /**
   * Replaces a division by a multiplication. 18 bits are exact for 4,096 cells at up to 64 per
   * long.
   */
  private static final int RECIPROCAL_BITS = 18;

  private static final int LAYER = 256;
  private static final int[] NO_ENTRIES = {};

  private final NbtCursor nbt;
  private final PaletteEntryDecoder<T> entries;
  private final int cells;
  private final int from;
  private final int to;
  private int entryType;
  private int paletteSize;
  private int dataAt;
  private int bits;
  private int cellsPerLong;
  private int reciprocal;

  /** Where each entry begins, and then where the last one ends. */
  private int[] entriesAt = NO_ENTRIES;

  private @Nullable Object @Nullable [] decoded;

  /** Moves the cursor over the container, and checks that the data's length fits the palette. */
  PackedPalettedContainer(NbtCursor nbt, PaletteEntryDecoder<T> entries, int cells, int minBits) {
    this.nbt = nbt;
    this.entries = entries;
    this.cells = cells;
    this.from = nbt.position();
    int longs = 0;
    while (nbt.nextField()) {
      if (nbt.isField(PALETTE, NbtTagType.LIST)) {
        skipPalette();
      } else if (nbt.isField(DATA, NbtTagType.LONG_ARRAY)) {
        longs = nbt.skipLongs();
        dataAt = nbt.position() - longs * Long.BYTES;
      } else {
        nbt.skipField(PaletteEntryDecoder.DEPTH - 1);
      }
    }
    this.to = nbt.position();
    if (paletteSize == 0) {
      throw new MalformedDataException("a palette has 0 entries");
    }
    if (paletteSize > 1) {
      bits = Math.max(minBits, Integer.SIZE - Integer.numberOfLeadingZeros(paletteSize - 1));
      cellsPerLong = Long.SIZE / bits;
      reciprocal = Math.ceilDiv(1 << RECIPROCAL_BITS, cellsPerLong);
      if (longs != Math.ceilDiv(cells, cellsPerLong)) {
        throw new MalformedDataException("a section's data does not fit its palette");
      }
    }
  }

  private void skipPalette() {
    paletteSize = nbt.enterList();
    entryType = nbt.type();
    if (entryType != NbtTagType.COMPOUND && entryType != NbtTagType.STRING) {
      throw new MalformedDataException("a palette holds no names");
    }
    if (paletteSize > cells) {
      throw new MalformedDataException("a palette has " + paletteSize + " entries");
    }
    entriesAt = new int[paletteSize + 1];
    for (int entry = 0; entry < paletteSize; entry++) {
      entriesAt[entry] = nbt.position();
      nbt.skip(entryType, PaletteEntryDecoder.DEPTH);
    }
    entriesAt[paletteSize] = nbt.position();
  }

  /**
   * Skips the container at the cursor if this one holds a single value and that one is identical.
   */
  boolean skipCopy() {
    return bits == 0 && nbt.skipIfSameAs(from, to);
  }

  int paletteBytes() {
    return entriesAt[paletteSize] - entriesAt[0];
  }

  /** Whether every palette entry matches, including unused ones. */
  boolean isAll(Predicate<T> test) {
    for (int entry = 0; entry < paletteSize; entry++) {
      if (!test.test(entry(entry))) {
        return false;
      }
    }
    return true;
  }

  T get(int cell) {
    return entry(bits == 0 ? 0 : indexAt(cell));
  }

  /**
   * Counts the consecutive blocks above a cell (step 1) or below it (step -1) that equal it.
   *
   * @param limit the most blocks to look at, all of which must be in the section
   */
  int countSameInColumn(int cell, int step, int limit) {
    if (bits == 0) {
      return limit;
    }
    int index = indexAt(cell);
    int same = 0;
    for (int next = cell + step * LAYER; same < limit && indexAt(next) == index; same++) {
      next += step * LAYER;
    }
    return same;
  }

  /** A copy that no longer depends on the chunk's bytes. */
  PalettedContainer<T> unpack() {
    if (bits == 0) {
      return PalettedContainer.uniform(cells, get(0));
    }
    char[] indexes = new char[cells];
    for (int cell = 0, wordIndex = 0; cell < cells; wordIndex++) {
      long word = word(wordIndex);
      for (int place = 0; place < cellsPerLong && cell < cells; place++) {
        indexes[cell++] = (char) inPalette(indexIn(word, place));
      }
    }
    return PalettedContainer.of(palette(), indexes);
  }

  /** Every palette entry, including unused ones. */
  List<T> palette() {
    return IntStream.range(0, paletteSize).mapToObj(this::entry).toList();
  }

  @SuppressWarnings("unchecked") // The array holds only what the entries gave.
  private T entry(int index) {
    if (decoded == null) {
      decoded = new Object[paletteSize];
    }
    Object value = decoded[inPalette(index)];
    if (value == null) {
      value = entries.read(nbt, entryType, entriesAt[index], entriesAt[index + 1]);
      decoded[index] = value;
    }
    return (T) value;
  }

  private int indexAt(int cell) {
    int wordIndex = (cell * reciprocal) >>> RECIPROCAL_BITS;
    return indexIn(word(wordIndex), cell - wordIndex * cellsPerLong);
  }

  private long word(int index) {
    return nbt.longAt(dataAt + index * Long.BYTES);
  }

  private int indexIn(long word, int place) {
    return (int) (word >>> (place * bits)) & ((1 << bits) - 1);
  }

  private int inPalette(int index) {
    if (index >= paletteSize) {
      throw new MalformedDataException("a section's data points outside its palette");
    }
    return index;
  }
}
