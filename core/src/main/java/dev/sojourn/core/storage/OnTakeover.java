package dev.sojourn.core.storage;

/**
 * What becomes of a commit that changes both a player and the world, if another server has taken
 * the player over before it is durable. The later a constant, the stricter.
 */
public enum OnTakeover {
  /** The world's half is true without the player's, as that they left a run is. It is stored. */
  KEEP_THE_REST,

  /** Nothing has built on it yet. None of it is stored, and it fails. */
  DROP,

  /**
   * The player paid for the world's half, and play has built on it, so it can be neither kept nor
   * dropped. The store writes nothing more, and the server has to start again as after a crash.
   */
  STOP
}
