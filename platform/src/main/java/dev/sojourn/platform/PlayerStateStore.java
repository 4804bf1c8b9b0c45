package dev.sojourn.platform;

import java.util.Optional;

/** Captures a player's position and inventory, so that a commit can save them. */
@FunctionalInterface
public interface PlayerStateStore {
  /** For a host that saves its players, and keeps no {@linkplain HostPlayerSaves ledger} for us. */
  PlayerStateStore SAVED_BY_HOST = player -> Optional.empty();

  /**
   * The player's current state, including items on their cursor or in their crafting grid. Call on
   * the player's thread.
   */
  Optional<PlayerState> capture(Player player);
}
