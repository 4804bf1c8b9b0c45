package dev.sojourn.core.site.resonance;

/** Whether a charm or relic filters or sunders. Resonance rows can match on it. */
public enum Tendency {
  FILTER,
  SUNDER
}
