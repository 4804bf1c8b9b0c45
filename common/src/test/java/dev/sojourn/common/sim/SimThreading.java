package dev.sojourn.common.sim;

/** The threading model that a simulated platform enforces. */
public enum SimThreading {
  /** One thread ticks every chunk and player, as on Minestom and Paper. */
  SINGLE,

  /** Each square of 8 by 8 chunks has its own thread for its blocks and players, as on Folia. */
  REGIONS
}
