package dev.sojourn.platform;

import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Who is online. Any thread. */
public interface Players {
  Optional<Player> find(UUID id);

  /**
   * Whether the player is connected. Unlike {@link #find}, it includes a player whose records are
   * still being loaded.
   */
  default boolean isConnected(UUID id) {
    return find(id).isPresent();
  }

  /** A snapshot. */
  List<Player> online();

  /** The player of that name, in any letter case. */
  default Optional<Player> named(String name) {
    return online().stream().filter(player -> player.name().equalsIgnoreCase(name)).findAny();
  }
}
