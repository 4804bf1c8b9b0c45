package dev.sojourn.sites.resonance;

/** Whether a charm or relic is mechanical or arcane. Resonance rows can match on it. */
public enum RelicLean {
  MECHANICAL,
  ARCANE
}
