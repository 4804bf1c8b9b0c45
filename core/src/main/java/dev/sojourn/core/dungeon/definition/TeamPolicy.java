package dev.sojourn.core.dungeon.definition;

/** Who may join a run under {@link Admission#PARTY}. */
public enum TeamPolicy {
  PARTY,
  SOLO,
  /** Anyone may join it. */
  OPEN
}
