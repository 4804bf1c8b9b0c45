package dev.sojourn.common.safety;

import dev.sojourn.formats.block.WorldEnvironment;

/** The part of a column in which a spot is wanted. */
public enum VerticalZone {
  /** With no ground or fluid above. A canopy is fine. */
  SURFACE,
  /** From y=32, above the Nether's lava sea, to under its ceiling. */
  ROOFED,
  /** Under ground. */
  CAVE;

  public static VerticalZone defaultFor(WorldEnvironment environment) {
    return environment == WorldEnvironment.NETHER ? ROOFED : SURFACE;
  }
}
