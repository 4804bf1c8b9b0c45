package dev.sojourn.common.command;

/** How a command line ended. */
enum CommandOutcome {
  /** The handler ran. It has told, or will tell, the sender the result. */
  RAN,
  /** The sender lacks a permission. */
  DENIED,
  /** It was incomplete or mistaken. */
  INVALID,
  /** The handler threw an unexpected exception. */
  FAILED
}
