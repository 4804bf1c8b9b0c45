package dev.sojourn.sites.relic;

/** The condition of a relic, which depends on how its site ended. */
public enum RelicQuality {
  /** From a site that collapsed. */
  DAMAGED,
  SOUND,
  /** From a site that was completed before it turned critical. */
  PRISTINE
}
