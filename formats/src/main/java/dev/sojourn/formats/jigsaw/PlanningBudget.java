package dev.sojourn.formats.jigsaw;

/** Counts the work of planning one layout, and stops it when a limit is exceeded. */
final class PlanningBudget {
  /** Thrown to stop planning. The planner refuses the layout, with the message as its reason. */
  static final class LimitExceeded extends RuntimeException {
    private LimitExceeded(String reason) {
      super(reason, null, false, false);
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
      throw new LimitExceeded(
          "planning took more than "
              + limits.work()
              + " steps; lower the depth or the pools' weights");
    }
  }

  void addPiece() {
    if (++pieces > limits.pieces()) {
      throw new LimitExceeded(
          "the layout has more than "
              + limits.pieces()
              + " pieces; lower its depth or its distance");
    }
  }
}
