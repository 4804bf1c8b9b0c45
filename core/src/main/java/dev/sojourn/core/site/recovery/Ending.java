package dev.sojourn.core.site.recovery;

/** How an activation ends. */
public enum Ending {
  COMPLETED,
  RETREAT,
  COLLAPSE
}
