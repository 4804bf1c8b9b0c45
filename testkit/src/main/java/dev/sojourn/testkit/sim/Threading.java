package dev.sojourn.testkit.sim;

/** Who owns what in a simulation. */
public enum Threading {
  /** One tick thread owns every place and player, as on Minestom and Paper. */
  SINGLE,

  /** Each square of 8 by 8 chunks owns its blocks and its players, as on Folia. */
  REGIONS
}
