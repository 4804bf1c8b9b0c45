package dev.sojourn.sites.type;

/** How far a site's stability has fallen. A site never returns to an earlier phase. */
public enum SitePhase {
  ONSET,
  SURGE,
  CRITICAL
}
