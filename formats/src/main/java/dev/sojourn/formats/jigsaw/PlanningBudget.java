package dev.sojourn.formats.jigsaw;

/** Counts the work of planning one layout, and stops it when a limit is exceeded. */
final class PlanningBudget {
  /** Thrown to stop planning. The planner catches it and returns its refusal. */
  static final class LimitExceeded extends RuntimeException {
    private final transient PlanningResult.Refused refusal;

    private LimitExceeded(PlanningResult.Refused refusal) {
      super(refusal.reason(), null, false, false);
      this.refusal = refusal;
    }

    PlanningResult.Refused refusal() {
      return refusal;
    }
  }

  private final PlanningLimits limits;
  private long work;
  private int pieces;

  PlanningBudget(PlanningLimits limits) {
    this.limits = limits;
  }

  void spend(long steps) {
    work += steps;
    if (work > limits.work()) {
      throw new LimitExceeded(new PlanningResult.TooMuchWork(limits.work()));
    }
  }

  void addPiece() {
    if (++pieces > limits.pieces()) {
      throw new LimitExceeded(new PlanningResult.TooManyPieces(limits.pieces()));
    }
  }
}
