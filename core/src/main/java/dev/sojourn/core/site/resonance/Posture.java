package dev.sojourn.core.site.resonance;

/** How a player means to approach a site. */
public enum Posture {
  STABILIZE,
  BREACH
}
