package dev.sojourn.core.site.relic;

/** The state in which a relic was brought out. */
public enum Quality {
  /** Pulled from a collapse. */
  DAMAGED,
  SOUND,
  /** From a site that was completed before it turned critical. */
  PRISTINE
}
