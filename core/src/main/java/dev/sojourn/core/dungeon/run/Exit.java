package dev.sojourn.core.dungeon.run;

/** How a member came to leave a run. */
public enum Exit {
  /** The run has an ending. */
  ENDED,
  /** By a command or a return portal. */
  FORFEITED,
  DIED,
  /** They fell out of a run that has to be completed. */
  FELL,
  /** Something else moved them away. */
  REMOVED
}
