package dev.sojourn.dungeons.run;

/** Why a member left a run. */
public enum RunExitReason {
  /** The run ended. */
  ENDED,
  /** By a command or a return portal. */
  FORFEITED,
  DIED,
  /** They fell out of a run that has to be completed. */
  FELL,
  /** Something else moved them away. */
  REMOVED
}
