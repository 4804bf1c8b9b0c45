package dev.sojourn.core.site.resonance;

/**
 * The approach that a player chooses with {@code /site posture}. Resonance rows can match on it.
 */
public enum Posture {
  STABILIZE,
  BREACH
}
