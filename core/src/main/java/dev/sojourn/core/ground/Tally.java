package dev.sojourn.core.ground;

/** Counts why the columns of a chunk were rejected. */
final class Tally {
  private static final Cause[] CAUSES = Cause.values();

  private final int[] counts = new int[CAUSES.length];

  void add(Cause cause) {
    counts[index(cause)]++;
  }

  /**
   * The commonest cause. A single filtered spot wins over all others: it shows that the chunk has
   * safe ground.
   */
  Cause dominant() {
    if (counts[index(Cause.FILTERED)] > 0) {
      return Cause.FILTERED;
    }
    Cause dominant = CAUSES[0];
    for (Cause cause : CAUSES) {
      if (counts[index(cause)] > counts[index(dominant)]) {
        dominant = cause;
      }
    }
    return dominant;
  }

  // The index never leaves this object, and an EnumMap would box a count for each column.
  @SuppressWarnings("EnumOrdinal")
  private static int index(Cause cause) {
    return cause.ordinal();
  }
}
