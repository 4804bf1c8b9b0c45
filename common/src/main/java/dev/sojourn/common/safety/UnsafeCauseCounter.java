package dev.sojourn.common.safety;

/** Counts why the columns of a chunk were rejected. */
final class UnsafeCauseCounter {
  private static final UnsafeCause[] CAUSES = UnsafeCause.values();

  private final int[] counts = new int[CAUSES.length];

  void add(UnsafeCause cause) {
    counts[index(cause)]++;
  }

  /**
   * The commonest cause. A single filtered spot wins over all others: it shows that the chunk has
   * safe ground.
   */
  UnsafeCause dominant() {
    if (counts[index(UnsafeCause.FILTERED)] > 0) {
      return UnsafeCause.FILTERED;
    }
    UnsafeCause dominant = CAUSES[0];
    for (UnsafeCause cause : CAUSES) {
      if (counts[index(cause)] > counts[index(dominant)]) {
        dominant = cause;
      }
    }
    return dominant;
  }

  // The index never leaves this object, and an EnumMap would box a count for each column.
  @SuppressWarnings("EnumOrdinal")
  private static int index(UnsafeCause cause) {
    return cause.ordinal();
  }
}
