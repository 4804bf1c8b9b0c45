package dev.sojourn.runtime.wiring;

/** A number that one of the systems keeps, for an owner to watch. */
public enum Figure {
  /** Since the start. */
  TELEPORTS,
  ACTIVE_SITES,
  ACTIVE_RUNS
}
