package dev.sojourn.core.site.resonance;

/** Whether a charm or relic is mechanical or arcane. Resonance rows can match on it. */
public enum Lean {
  MECHANICAL,
  ARCANE
}
