package dev.sojourn.core.site.resonance;

/** What a charm or relic does to a site's pressure. */
public enum Tendency {
  FILTER,
  SUNDER
}
