package dev.sojourn.embed;

import static dev.sojourn.common.player.PlayerDataService.LAST_SEEN;

import dev.sojourn.common.player.ActivityRegistry;
import dev.sojourn.common.player.PlayerActivity;
import dev.sojourn.common.player.PlayerData;
import dev.sojourn.common.player.PlayerDataService;
import dev.sojourn.common.storage.Commit;
import dev.sojourn.common.storage.RecordRepository;
import dev.sojourn.minestom.world.MinestomInstances;
import dev.sojourn.platform.EventBus;
import dev.sojourn.platform.HandleGroup;
import dev.sojourn.platform.Location;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.PlayerEvent;
import dev.sojourn.platform.Players;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.Scheduler;
import java.util.Optional;
import java.util.UUID;

/**
 * Stores where in a dungeon each player stands. The host cannot, since the dungeon world is not one
 * of its own. On the tick.
 */
final class DungeonPositionTracker implements ResourceHandle {
  private final PlayerDataService playerDataService;
  private final RecordRepository recordRepository;
  private final Players players;
  private final ActivityRegistry activities;
  private final HandleGroup attached = new HandleGroup();

  DungeonPositionTracker(
      PlayerDataService playerDataService,
      RecordRepository recordRepository,
      ActivityRegistry activities,
      Players players,
      Scheduler scheduler,
      EventBus events) {
    this.playerDataService = playerDataService;
    this.recordRepository = recordRepository;
    this.activities = activities;
    this.players = players;
    attached.add(events.on(PlayerEvent.Joined.class, joined -> savePosition(joined.player())));
    attached.add(events.on(PlayerEvent.Quit.class, quit -> savePosition(quit.player())));
    attached.add(scheduler.every(Scheduler.TICKS_PER_SECOND, this::saveAllPositions));
  }

  boolean isNew(PlayerData playerData) {
    return playerData.getForThisServer(LAST_SEEN).isEmpty();
  }

  /** Where a player left off, if they are still a member of a run. */
  Optional<Location> positionInRun(UUID player, PlayerData playerData) {
    return activities
        .of(player)
        .filter(PlayerActivity.DUNGEON::equals)
        .flatMap(_ -> playerData.getForThisServer(LAST_SEEN))
        .filter(DungeonPositionTracker::inDungeon);
  }

  /** Saves everyone's position one last time. */
  @Override
  public void close() {
    saveAllPositions();
    attached.close();
  }

  static boolean inDungeon(Location place) {
    return MinestomInstances.contains(place);
  }

  private void saveAllPositions() {
    players.online().forEach(this::savePosition);
  }

  private void savePosition(Player player) {
    PlayerData playerData = playerDataService.of(player);
    Location now = player.location();
    boolean stale =
        playerData
            .getForThisServer(LAST_SEEN)
            .map(last -> (inDungeon(last) || inDungeon(now)) && !last.equals(now))
            .orElse(true);
    if (stale) {
      Commit commit = recordRepository.begin();
      playerData.putForThisServer(commit, LAST_SEEN, now);
      commit.submit();
    }
  }
}
