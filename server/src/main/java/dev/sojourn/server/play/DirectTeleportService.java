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
  private final RecordRepository records;
  private final PlayerDataService playerData;
  private final ActivityRegistry activities;
  private final BackLocationStore backLocations;

  public DirectTeleportService(
      RecordRepository records,
      PlayerDataService playerData,
      ActivityRegistry activities,
      BackLocationStore backLocations) {
    this.records = records;
    this.playerData = playerData;
    this.activities = activities;
    this.backLocations = backLocations;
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
    if (!records.isAccepting()) {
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
          Commit commit = records.begin();
          if (!MinestomInstances.contains(left)) {
            backLocations.remember(commit, player, left);
          }
          playerData.save(commit, player).then(() -> requester.tell(arrived)).submit();
        });
  }
}
