package dev.sojourn.core.command;

/** How a command line ended. */
enum Outcome {
  /** Its handler took it, and has told or will tell the sender what came of it. */
  RAN,
  /** For want of a permission. */
  DENIED,
  /** It was incomplete or mistaken. */
  INVALID,
  /** By a fault of ours. */
  FAILED
}
