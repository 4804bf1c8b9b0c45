package dev.sojourn.core.site.relic;

/** The condition of a relic, which depends on how its site ended. */
public enum Quality {
  /** From a site that collapsed. */
  DAMAGED,
  SOUND,
  /** From a site that was completed before it turned critical. */
  PRISTINE
}
