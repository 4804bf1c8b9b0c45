package dev.sojourn.sites.resonance;

/**
 * The approach that a player chooses with {@code /site posture}. Resonance rows can match on it.
 */
public enum SitePosture {
  STABILIZE,
  BREACH
}
