package dev.sojourn.core.platform;

import java.util.Optional;

/** Captures a player's position and inventory, so that a commit can save them. */
@FunctionalInterface
public interface Bodies {
  /** For a platform that saves its players itself. */
  Bodies SAVED_ELSEWHERE = player -> Optional.empty();

  /**
   * The player's current state, including items on their cursor or in their crafting grid. Call on
   * the player's thread.
   */
  Optional<Body> capture(Player player);
}
