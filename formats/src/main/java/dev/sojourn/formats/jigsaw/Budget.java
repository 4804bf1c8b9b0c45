package dev.sojourn.formats.jigsaw;

/** Counts the work of planning one layout, and stops it when a limit is exceeded. */
final class Budget {
  /** Thrown to stop planning. The planner catches it and returns its refusal. */
  static final class Spent extends RuntimeException {
    private final transient Plan.Refused refusal;

    private Spent(Plan.Refused refusal) {
      super(refusal.reason(), null, false, false);
      this.refusal = refusal;
    }

    Plan.Refused refusal() {
      return refusal;
    }
  }

  private final PlanLimits limits;
  private long work;
  private int pieces;

  Budget(PlanLimits limits) {
    this.limits = limits;
  }

  void spend(long steps) {
    work += steps;
    if (work > limits.work()) {
      throw new Spent(new Plan.TooMuchWork(limits.work()));
    }
  }

  void addPiece() {
    if (++pieces > limits.pieces()) {
      throw new Spent(new Plan.TooManyPieces(limits.pieces()));
    }
  }
}
