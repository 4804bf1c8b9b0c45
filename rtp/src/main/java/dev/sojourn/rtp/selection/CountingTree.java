package dev.sojourn.rtp.selection;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToLongFunction;

/**
 * Running totals of a row of amounts: to change or search takes log n steps. A node's children fill
 * one cache line, so a search of the largest region waits for memory about once.
 */
final class CountingTree {
  private static final int SHIFT = 3;
  private static final int CHILDREN = 1 << SHIFT;

  /** The amounts, then the sums of each eight of them, and so on. Each is padded with zeros. */
  private final long[][] levels;

  private long total;
  private long remainder;

  CountingTree(int size, IntToLongFunction amountAt) {
    List<long[]> stack = new ArrayList<>();
    int nodes = Math.max(1, size);
    do {
      nodes = Math.ceilDiv(nodes, CHILDREN);
      stack.add(new long[nodes * CHILDREN]);
    } while (nodes > 1);
    levels = stack.toArray(long[][]::new);
    for (int index = 0; index < size; index++) {
      add(index, amountAt.applyAsLong(index));
    }
  }

  long total() {
    return total;
  }

  void add(int index, long change) {
    total += change;
    int node = index;
    for (long[] level : levels) {
      level[node] += change;
      node >>= SHIFT;
    }
  }

  /** With the amounts laid end to end, the index of the one that covers {@code position}. */
  int find(long position) {
    int node = 0;
    long left = position;
    for (int depth = levels.length - 1; depth >= 0; depth--) {
      long[] level = levels[depth];
      int first = node << SHIFT;
      long beyond = -left - 1;
      node = first;
      for (int child = 0; child < CHILDREN - 1; child++) {
        long amount = level[first + child];
        beyond += amount;
        // All ones if the position lies past this child. A branch would often be mispredicted.
        long skip = beyond >> 63;
        left -= amount & skip;
        node -= (int) skip;
      }
    }
    remainder = left;
    return node;
  }

  /**
   * The offset of the last {@link #find} within the amount that it found. It is a field so that a
   * search allocates nothing.
   */
  long remainder() {
    return remainder;
  }
}
