package dev.sojourn.rtp.spot;

import dev.sojourn.common.safety.UnsafeCause;

/** Why a chunk or a spot was not used. */
public enum SpotRejection implements SpotCheckResult {
  WATER,
  LAVA,
  HAZARD,
  /** No floor, or no room to stand on it, at the height that was asked for. */
  NO_FOOTING,
  BIOME,
  BORDER,
  /** A verifier did not agree. */
  VETOED,
  /** An add-on's adjustor threw. */
  ADD_ON,
  /** The world has no finished chunk there that can be read. */
  UNAVAILABLE;

  /** Whether the cause is the terrain itself, so that the chunk is worth storing as bad. */
  public boolean isLasting() {
    return switch (this) {
      case WATER, LAVA, HAZARD, NO_FOOTING, BIOME -> true;
      case BORDER, VETOED, ADD_ON, UNAVAILABLE -> false;
    };
  }

  static SpotRejection of(UnsafeCause cause) {
    return switch (cause) {
      case WATER -> WATER;
      case LAVA -> LAVA;
      case HAZARD -> HAZARD;
      case CANOPY, NO_FLOOR, OBSTRUCTED, COVERED, EXPOSED, OUT_OF_RANGE -> NO_FOOTING;
      case FILTERED -> BIOME;
    };
  }
}
