package dev.sojourn.formats.jigsaw;

/** The result of planning: a layout, or the reason why there is none. */
public sealed interface PlanningResult {
  /** A finished layout. */
  record Planned(JigsawLayout layout) implements PlanningResult {}

  /** There is no layout. The reason is in words for an author or an owner. */
  record Refused(String reason) implements PlanningResult {}
}
