package dev.sojourn.core.rtp.select;

import java.util.function.IntToLongFunction;

/** Running totals of a row of amounts (a Fenwick tree): to change or search takes log n steps. */
final class CountingTree {
  /** From 1: node {@code i} is the sum of the {@code i & -i} amounts that end with the ith. */
  private final long[] sums;

  private final int size;
  private long total;
  private long remainder;

  CountingTree(int size, IntToLongFunction amountAt) {
    this.size = size;
    sums = new long[slot(size) + 1];
    for (int node = 1; node <= size; node++) {
      long amount = amountAt.applyAsLong(node - 1);
      total += amount;
      sums[slot(node)] += amount;
      int parent = node + (node & -node);
      if (parent <= size) {
        sums[slot(parent)] += sums[slot(node)];
      }
    }
  }

  long total() {
    return total;
  }

  void add(int index, long change) {
    total += change;
    for (int node = index + 1; node <= size; node += node & -node) {
      sums[slot(node)] += change;
    }
  }

  /** With the amounts laid end to end, the index of the one that covers {@code position}. */
  int find(long position) {
    int passed = 0;
    long left = position;
    for (int step = Integer.highestOneBit(size); step > 0; step >>= 1) {
      if (passed + step <= size) {
        long sum = sums[slot(passed + step)];
        // All ones if sum <= left. A branch here would be mispredicted every other time.
        long skip = (sum - left - 1) >> 63;
        left -= sum & skip;
        passed += step & (int) skip;
      }
    }
    remainder = left;
    return passed;
  }

  /**
   * How far into its amount the last {@link #find} fell; kept here so that it allocates nothing.
   */
  long remainder() {
    return remainder;
  }

  /** Leaves gaps, or the top nodes would lie powers of two apart and share a few cache sets. */
  private static int slot(int node) {
    return node + (node >> 8);
  }
}
