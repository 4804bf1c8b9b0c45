package dev.sojourn.core.ground;

import dev.sojourn.formats.block.Environment;

/** The part of a column in which a spot is wanted. */
public enum Stratum {
  /** With no ground or fluid above. A canopy is fine. */
  SURFACE,
  /** From y=32, above the Nether's lava sea, to under its ceiling. */
  ROOFED,
  /** Under ground. */
  CAVE;

  public static Stratum usualIn(Environment environment) {
    return environment == Environment.NETHER ? ROOFED : SURFACE;
  }
}
