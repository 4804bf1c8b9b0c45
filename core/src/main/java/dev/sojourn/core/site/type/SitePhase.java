package dev.sojourn.core.site.type;

/** How far a site has come apart. A phase is never gone back on. */
public enum SitePhase {
  ONSET,
  SURGE,
  CRITICAL
}
