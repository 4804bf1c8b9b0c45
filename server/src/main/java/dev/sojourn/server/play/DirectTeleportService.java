package dev.sojourn.server.play;

import dev.sojourn.common.player.ActivityRegistry;
import dev.sojourn.common.player.BackLocationStore;
import dev.sojourn.common.player.PlayerActivity;
import dev.sojourn.common.player.PlayerDataService;
import dev.sojourn.common.storage.Commit;
import dev.sojourn.common.storage.RecordRepository;
import dev.sojourn.minestom.world.MinestomInstances;
import dev.sojourn.platform.Location;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.Sender;

/** Teleports to a known place, for {@code /spawn}, {@code /back} and {@code /tp}. */
public final class DirectTeleportService {
  private final RecordRepository recordRepository;
  private final PlayerDataService playerDataService;
  private final ActivityRegistry activities;
  private final BackLocationStore backLocationStore;

  public DirectTeleportService(
      RecordRepository recordRepository,
      PlayerDataService playerDataService,
      ActivityRegistry activities,
      BackLocationStore backLocationStore) {
    this.recordRepository = recordRepository;
    this.playerDataService = playerDataService;
    this.activities = activities;
    this.backLocationStore = backLocationStore;
  }

  /** A teleport that the player asked for. It is refused during a site or a dungeon. */
  void teleportSelf(Player player, Location destination, Message arrived) {
    switch (activities.claim(player.id(), PlayerActivity.TELEPORT)) {
      case ActivityRegistry.Busy(PlayerActivity with) -> player.tell(with.refusal());
      case ActivityRegistry.Granted claim ->
          move(player, player, destination, arrived, claim::close);
    }
  }

  /** A teleport by an operator, which happens whatever the player is doing. */
  void teleportByOperator(Sender operator, Player player, Location destination, Message arrived) {
    move(operator, player, destination, arrived, () -> {});
  }

  private void move(
      Sender requester, Player player, Location destination, Message arrived, Runnable ended) {
    if (!recordRepository.isAccepting()) {
      ended.run();
      requester.tell(RecordRepository.UNAVAILABLE);
      return;
    }
    Location left = player.location();
    player.teleport(
        destination,
        move -> {
          ended.run();
          if (move == Player.MoveResult.STAYED) {
            requester.tell(Message.of("server.travel.failed"));
            return;
          }
          Commit commit = recordRepository.begin();
          if (!MinestomInstances.contains(left)) {
            backLocationStore.remember(commit, player, left);
          }
          playerDataService.save(commit, player).then(() -> requester.tell(arrived)).submit();
        });
  }
}
