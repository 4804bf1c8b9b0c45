package dev.sojourn.common.storage;

/**
 * What happens to a commit that changes both a player's records and the server's, if another server
 * takes the player over before it is durable. Later constants are stricter.
 */
public enum TakeoverPolicy {
  /**
   * Stores the server's part, which is valid without the player's: for example, that they left a
   * run.
   */
  KEEP_THE_REST,

  /** Stores none of it, and fails the commit. For changes that nothing depends on yet. */
  DROP,

  /**
   * Stops all writing, so the server has to start again as after a crash. For a commit in which the
   * player paid for the server's part and play has continued from it, so that it can be neither
   * kept nor dropped.
   */
  STOP
}
