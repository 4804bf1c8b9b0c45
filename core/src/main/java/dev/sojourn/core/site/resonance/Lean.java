package dev.sojourn.core.site.resonance;

/** The craft that made a charm or relic. */
public enum Lean {
  MECHANICAL,
  ARCANE
}
