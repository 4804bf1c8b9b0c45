package dev.sojourn.formats.anvil;

import dev.sojourn.formats.block.Palette;
import dev.sojourn.formats.nbt.Literal;
import dev.sojourn.formats.nbt.MalformedDataException;
import dev.sojourn.formats.nbt.NbtCursor;
import dev.sojourn.formats.nbt.TagType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A section's blocks or biomes where they lie in a chunk's bytes: a palette, and indexes into it
 * that are packed in longs. The palette is decoded when it is first needed.
 */
final class PackedCells<T> {
  private static final Literal PALETTE = new Literal("palette");
  private static final Literal DATA = new Literal("data");

  /** Multiplying stands in for dividing. With 18 bits that is exact for 4,096 cells, 64 a long. */
  private static final int RECIPROCAL_BITS = 18;

  private final NbtCursor nbt;
  private final PaletteEntries<T> entries;
  private final int cells;
  private int entryType;
  private int paletteAt;
  private int paletteSize;
  private int paletteBytes;
  private int dataAt;
  private int bits;
  private int cellsPerLong;
  private int reciprocal;
  private @Nullable List<T> palette;

  /** Walks over the container at the cursor, and checks that its parts agree. */
  PackedCells(NbtCursor nbt, PaletteEntries<T> entries, int cells, int leastBits) {
    this.nbt = nbt;
    this.entries = entries;
    this.cells = cells;
    int longs = 0;
    while (nbt.nextField()) {
      if (nbt.isField(PALETTE, TagType.LIST)) {
        passPalette();
      } else if (nbt.isField(DATA, TagType.LONG_ARRAY)) {
        longs = nbt.skipLongs();
        dataAt = nbt.position() - longs * Long.BYTES;
      } else {
        nbt.skipField(PaletteEntries.DEPTH - 1);
      }
    }
    if (paletteSize == 0 || paletteSize > cells) {
      throw new MalformedDataException("a palette has " + paletteSize + " entries");
    }
    if (paletteSize > 1) {
      bits = Math.max(leastBits, Integer.SIZE - Integer.numberOfLeadingZeros(paletteSize - 1));
      cellsPerLong = Long.SIZE / bits;
      reciprocal = Math.ceilDiv(1 << RECIPROCAL_BITS, cellsPerLong);
      if (longs != Math.ceilDiv(cells, cellsPerLong)) {
        throw new MalformedDataException("a section's data does not fit its palette");
      }
    }
  }

  private void passPalette() {
    paletteSize = nbt.enterList();
    entryType = nbt.type();
    paletteAt = nbt.position();
    if (entryType != TagType.COMPOUND && entryType != TagType.STRING) {
      throw new MalformedDataException("a palette holds no names");
    }
    nbt.skipItems(paletteSize, PaletteEntries.DEPTH);
    paletteBytes = nbt.position() - paletteAt;
  }

  int paletteBytes() {
    return paletteBytes;
  }

  List<T> palette() {
    if (palette == null) {
      List<T> values = new ArrayList<>(paletteSize);
      nbt.seek(paletteAt);
      for (int entry = 0; entry < paletteSize; entry++) {
        values.add(entries.read(nbt, entryType));
      }
      palette = values;
    }
    return palette;
  }

  T get(int cell) {
    if (bits == 0) {
      return palette().getFirst();
    }
    int wordIndex = (cell * reciprocal) >>> RECIPROCAL_BITS;
    return palette().get(indexIn(word(wordIndex), cell - wordIndex * cellsPerLong));
  }

  /** A copy that no longer depends on the chunk's bytes. */
  Palette<T> unpack() {
    if (bits == 0) {
      return Palette.uniform(cells, get(0));
    }
    char[] indexes = new char[cells];
    for (int cell = 0, wordIndex = 0; cell < cells; wordIndex++) {
      long word = word(wordIndex);
      for (int place = 0; place < cellsPerLong && cell < cells; place++) {
        indexes[cell++] = (char) indexIn(word, place);
      }
    }
    return Palette.of(palette(), indexes);
  }

  private long word(int index) {
    return nbt.longAt(dataAt + index * Long.BYTES);
  }

  private int indexIn(long word, int place) {
    int index = (int) (word >>> (place * bits)) & ((1 << bits) - 1);
    if (index >= paletteSize) {
      throw new MalformedDataException("a section's data points outside its palette");
    }
    return index;
  }
}
