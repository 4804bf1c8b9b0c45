package dev.sojourn.core.rtp.queue;

/** Why a region has no spot to give, however long one waits. */
public enum Shortage {
  NO_LAND,
  BEYOND_BORDER
}
