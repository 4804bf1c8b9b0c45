package dev.sojourn.server.login;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import net.minestom.server.network.player.PlayerConnection;

/**
 * Counts a player against {@code max-players} from their login, and not their arrival. Any thread.
 */
final class PlayerSlotCounter {
  private final int limit;
  private final Map<PlayerConnection, UUID> taken = new HashMap<>();

  PlayerSlotCounter(int limit) {
    this.limit = limit;
  }

  /**
   * Takes a slot until the connection ends. A player's second connection shares the first's.
   *
   * @param exempt whether the player may join a full server
   * @return false if the server is full
   */
  synchronized boolean take(PlayerConnection connection, UUID player, boolean exempt) {
    taken.keySet().removeIf(holder -> !holder.isOnline());
    Set<UUID> players = new HashSet<>(taken.values());
    boolean fits = exempt || players.contains(player) || players.size() < limit;
    if (fits) {
      taken.put(connection, player);
    }
    return fits;
  }
}
