package dev.sojourn.api.dungeon;

import java.util.Set;
import java.util.UUID;
import org.jetbrains.annotations.ApiStatus;

/**
 * Something that has happened in a run, and has been saved. It is told on the tick thread. It is
 * immutable, so any thread may keep it. It cannot be cancelled, and is not told again after a
 * restart. Later versions may add kinds.
 */
@ApiStatus.NonExtendable
public interface DungeonEvent {
  /** The run's id, as {@code /dungeon status} shows it. */
  UUID session();

  /** Such as {@code sojourn:barrow}. */
  String dungeon();

  /** A run has begun. Its first {@link PlayerEntered} follows. */
  record SessionStarted(UUID session, String dungeon) implements DungeonEvent {
    @ApiStatus.Internal
    public SessionStarted {}
  }

  /** A player has become a member. Logging in again inside a run is no entry. */
  record PlayerEntered(UUID session, String dungeon, UUID player) implements DungeonEvent {
    @ApiStatus.Internal
    public PlayerEntered {}
  }

  /** The last of the fights that were going on has been won. A run can have several of these. */
  record HazardCleared(UUID session, String dungeon) implements DungeonEvent {
    @ApiStatus.Internal
    public HazardCleared {}
  }

  /**
   * A run has ended.
   *
   * @param completed false if it failed, or its last member left
   * @param completers who gets the credit: the members who are online or, in a dungeon with {@code
   *     offline_credit}, all members. Empty unless it was completed
   */
  record SessionFinished(UUID session, String dungeon, boolean completed, Set<UUID> completers)
      implements DungeonEvent {
    @ApiStatus.Internal
    public SessionFinished {
      completers = Set.copyOf(completers);
    }
  }
}
