package dev.sojourn.minestom.movement;

/** Why a move was refused. */
enum MovementViolation {
  THROUGH_BLOCKS("moved through a block"),
  FLYING("flew"),
  TOO_FAST("moved too fast"),
  TOO_MANY_MOVES("sent moves faster than the game does"),
  PAST_BORDER("crossed the world border");

  private final String description;

  MovementViolation(String description) {
    this.description = description;
  }

  /** What the player did, for the log. */
  String description() {
    return description;
  }
}
