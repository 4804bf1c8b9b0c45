package dev.sojourn.engine.wiring;

/** A number that one of the systems keeps, for an owner to watch. */
public enum SystemMetric {
  /** The number of teleports since the server started. */
  TELEPORTS,
  ACTIVE_SITES,
  ACTIVE_RUNS
}
