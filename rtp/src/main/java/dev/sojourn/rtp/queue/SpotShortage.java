package dev.sojourn.rtp.queue;

/** Why a region has no spot to give, however long one waits. */
public enum SpotShortage {
  NO_LAND,
  BEYOND_BORDER
}
