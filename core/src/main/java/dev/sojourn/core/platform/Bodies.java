package dev.sojourn.core.platform;

import java.util.Optional;

/** Lets a commit include a player's position and belongings. */
@FunctionalInterface
public interface Bodies {
  /** For a platform that saves its players itself. */
  Bodies SAVED_ELSEWHERE = player -> Optional.empty();

  /**
   * The player as they are now, with whatever is on their cursor or in their crafting grid. The
   * player's owner.
   */
  Optional<Body> capture(Player player);
}
