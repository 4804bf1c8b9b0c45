package dev.sojourn.common.player;

import dev.sojourn.common.storage.RecordRepository;
import dev.sojourn.platform.EventBus;
import dev.sojourn.platform.HandleGroup;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.PlayerEvent;
import dev.sojourn.platform.Players;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.Scheduler;

/** Saves each player every few seconds, a few players at a time, and as they quit. */
public final class PlayerAutosave {
  private static final int ROUND_SECONDS = 15;

  private final PlayerDataService playerDataService;
  private final RecordRepository recordRepository;
  private final Players players;
  private final Scheduler scheduler;
  private int second;

  public PlayerAutosave(
      PlayerDataService playerDataService,
      RecordRepository recordRepository,
      Players players,
      Scheduler scheduler) {
    this.playerDataService = playerDataService;
    this.recordRepository = recordRepository;
    this.players = players;
    this.scheduler = scheduler;
  }

  /**
   * Saves players until closed. It also publishes {@link PlayerDataService.RecordReceived} events,
   * recovers a player's items before any other listener hears that they joined, and releases their
   * data after every other listener has handled their quit.
   */
  public ResourceHandle start(EventBus events) {
    return HandleGroup.of(
        scheduler.every(Scheduler.TICKS_PER_SECOND, this::saveThoseDue),
        events.before(
            PlayerEvent.Joined.class, joined -> playerDataService.recover(joined.player())),
        events.after(PlayerEvent.Quit.class, quit -> saveAndRelease(quit.player())),
        playerDataService.onRecordReceived(
            recordReceived -> scheduler.global().execute(() -> events.publish(recordReceived))));
  }

  private void saveThoseDue() {
    second = (second + 1) % ROUND_SECONDS;
    for (Player player : players.online()) {
      if (Math.floorMod(player.id().hashCode(), ROUND_SECONDS) == second) {
        scheduler.forPlayer(player, () -> save(player), () -> {});
      }
    }
  }

  private void saveAndRelease(Player player) {
    try {
      save(player);
    } finally {
      playerDataService.release(player.id());
    }
  }

  private void save(Player player) {
    playerDataService.autosave(recordRepository.begin(), player).submit();
  }
}
