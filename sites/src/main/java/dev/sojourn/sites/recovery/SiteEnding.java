package dev.sojourn.sites.recovery;

/** How an activation ends. */
public enum SiteEnding {
  COMPLETED,
  RETREAT,
  COLLAPSE
}
