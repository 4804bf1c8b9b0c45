package dev.sojourn.minestom.player;

import dev.sojourn.platform.Player;

/**
 * What a server has prepared for a connection that is logging in. Exactly one of the two methods is
 * called, once, on the tick.
 */
public interface PlayerJoinCallback {
  /**
   * The player stands in a world and is about to be announced: the moment to restore their saved
   * state. If this throws, they are disconnected and {@link #abandoned} is called after all.
   *
   * @return whether the server has never seen them before
   */
  boolean arrived(Player player);

  /** The connection ended, or the platform closed, before the player could join. */
  void abandoned();
}
