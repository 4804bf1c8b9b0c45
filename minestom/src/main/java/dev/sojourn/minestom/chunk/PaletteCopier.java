package dev.sojourn.minestom.chunk;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.function.ToIntFunction;
import net.minestom.server.instance.palette.Palette;
import net.minestom.server.utils.MathUtils;

/** Fills one of Minestom's palettes in a single step. */
final class PaletteCopier {
  private PaletteCopier() {}

  /**
   * Minestom miscounts a palette that lists an id twice, as two unknown blocks would make it do, so
   * this lists each id once, and only those that some cell uses.
   *
   * @param minBits the narrowest cell that the target has
   * @return the ids that the cells hold
   */
  static <T> int[] copy(
      dev.sojourn.formats.block.PalettedContainer<T> source,
      ToIntFunction<T> idOf,
      Palette target,
      int minBits) {
    int cells = target.maxSize();
    IntArrayList used = new IntArrayList();
    int[] places = new int[source.values().size()];
    Arrays.fill(places, -1);
    int unseen = places.length;
    for (int cell = 0; cell < cells && unseen > 0; cell++) {
      int index = source.indexAt(cell);
      if (places[index] < 0) {
        int id = idOf.applyAsInt(source.get(cell));
        if (!used.contains(id)) {
          used.add(id);
        }
        places[index] = used.indexOf(id);
        unseen--;
      }
    }
    int[] ids = used.toIntArray();
    if (ids.length == 1) {
      target.fill(ids[0]);
    } else {
      int bits = Math.max(minBits, MathUtils.bitsToRepresent(ids.length - 1));
      target.load(ids, pack(source, places, cells, bits));
    }
    return ids;
  }

  private static long[] pack(
      dev.sojourn.formats.block.PalettedContainer<?> source, int[] places, int cells, int bits) {
    int perWord = Long.SIZE / bits;
    long[] words = new long[Math.ceilDiv(cells, perWord)];
    int cell = 0;
    for (int index = 0; index < words.length; index++) {
      long word = 0;
      for (int slot = 0; slot < perWord && cell < cells; slot++) {
        word |= (long) places[source.indexAt(cell++)] << (slot * bits);
      }
      words[index] = word;
    }
    return words;
  }
}
