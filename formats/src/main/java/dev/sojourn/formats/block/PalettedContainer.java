package dev.sojourn.formats.block;

import it.unimi.dsi.fastutil.objects.Object2IntMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A fixed number of cells, stored as indexes into a palette of values. While all cells are equal it
 * stores only that value.
 */
public final class PalettedContainer<T> {
  private final int size;
  private final List<T> values;
  private char @Nullable [] cells;
  private @Nullable Object2IntMap<T> indexes;

  private PalettedContainer(int size, List<T> values, char @Nullable [] cells) {
    this.size = size;
    this.values = new ArrayList<>(values);
    this.cells = cells;
  }

  public static <T> PalettedContainer<T> uniform(int size, T value) {
    return new PalettedContainer<>(size, List.of(value), null);
  }

  /** Takes over {@code cells}, each of which is an index into {@code values}. */
  public static <T> PalettedContainer<T> of(List<T> values, char[] cells) {
    return new PalettedContainer<>(cells.length, values, cells);
  }

  /** What the cells hold, and perhaps values that they once held. */
  public List<T> values() {
    return Collections.unmodifiableList(values);
  }

  /** The index in {@link #values} of a cell's value. */
  public int indexAt(int cell) {
    return cells == null ? 0 : cells[cell];
  }

  public T get(int cell) {
    return values.get(indexAt(cell));
  }

  public void set(int cell, T value) {
    int index = indexOf(value);
    if (cells == null) {
      if (index == 0) {
        return;
      }
      cells = new char[size];
    }
    cells[cell] = (char) index;
  }

  private int indexOf(T value) {
    if (indexes == null) {
      indexes = new Object2IntOpenHashMap<>();
      for (int index = 0; index < values.size(); index++) {
        indexes.putIfAbsent(values.get(index), index);
      }
    }
    int index = indexes.getOrDefault(value, values.size());
    if (index == values.size()) {
      values.add(value);
      indexes.put(value, index);
    }
    return index;
  }
}
