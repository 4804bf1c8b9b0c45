package dev.sojourn.core.dungeon.definition;

/** Whose run it is. */
public enum TeamPolicy {
  PARTY,
  SOLO,
  /** Anyone may join it. */
  OPEN
}
