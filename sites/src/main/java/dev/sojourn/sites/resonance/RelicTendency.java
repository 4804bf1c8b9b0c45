package dev.sojourn.sites.resonance;

/** Whether a charm or relic filters or sunders. Resonance rows can match on it. */
public enum RelicTendency {
  FILTER,
  SUNDER
}
