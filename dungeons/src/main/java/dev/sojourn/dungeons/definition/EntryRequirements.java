package dev.sojourn.dungeons.definition;

import dev.sojourn.platform.Permission;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * The conditions that players must meet to enter a dungeon.
 *
 * @param minPlayers how many it takes to start a run
 * @param maxPlayers how many a run holds
 * @param cost in coins, for each player
 * @param cooldown from one entry of a player to their next
 * @param cleared the dungeons that each has to have completed
 */
public record EntryRequirements(
    int minPlayers,
    int maxPlayers,
    Optional<Permission> permission,
    long cost,
    Duration cooldown,
    List<String> cleared) {
  public static final EntryRequirements NONE =
      new EntryRequirements(1, Integer.MAX_VALUE, Optional.empty(), 0, Duration.ZERO, List.of());

  public EntryRequirements {
    cleared = List.copyOf(cleared);
  }
}
