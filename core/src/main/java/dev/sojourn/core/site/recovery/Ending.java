package dev.sojourn.core.site.recovery;

/** How an event ends. */
public enum Ending {
  COMPLETED,
  RETREAT,
  COLLAPSE
}
