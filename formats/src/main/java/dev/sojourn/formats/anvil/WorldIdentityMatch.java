package dev.sojourn.formats.anvil;

/** Whether a world is the one that was seen earlier. */
public enum WorldIdentityMatch {
  /** It is, though it may have been moved, played in, trimmed or grown. */
  SAME,
  DIFFERENT,
  /** There is no seed to compare, and this world has none of the sample chunks. */
  UNKNOWN
}
