package dev.sojourn.formats.jigsaw;

/** The result of planning: a layout, or the reason why there is none. */
public sealed interface PlanningResult {
  /** A finished layout. */
  record Planned(JigsawLayout layout) implements PlanningResult {}

  /** There is no layout. */
  sealed interface Refused extends PlanningResult {
    /** Why, in words for an author or an owner. */
    String reason();
  }

  /** The start pool is missing, or gave nothing to start from. */
  record NoStart(String reason) implements Refused {}

  /** The layout grew past {@link PlanningLimits#pieces}. */
  record TooManyPieces(int limit) implements Refused {
    @Override
    public String reason() {
      return "the layout has more than " + limit + " pieces; lower its depth or its distance";
    }
  }

  /** Planning went past {@link PlanningLimits#work}. */
  record TooMuchWork(long limit) implements Refused {
    @Override
    public String reason() {
      return "planning took more than " + limit + " steps; lower the depth or the pools' weights";
    }
  }
}
