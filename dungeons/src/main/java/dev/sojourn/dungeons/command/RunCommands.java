package dev.sojourn.dungeons.command;

import dev.sojourn.common.storage.RecordRepository;
import dev.sojourn.dungeons.ending.RespawnPointTeleporter;
import dev.sojourn.dungeons.ending.RunEndService;
import dev.sojourn.dungeons.ending.RunExitService;
import dev.sojourn.dungeons.entry.DungeonEntryService;
import dev.sojourn.dungeons.entry.EntryQueue;
import dev.sojourn.dungeons.run.RunExitReason;
import dev.sojourn.dungeons.run.StaffPowerDetector;
import dev.sojourn.dungeons.state.DungeonEntrance;
import dev.sojourn.dungeons.state.DungeonRun;
import dev.sojourn.dungeons.state.RunEnding;
import dev.sojourn.dungeons.state.RunRepository;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.Sender;
import dev.sojourn.platform.game.GameWorlds;
import java.util.Optional;
import java.util.UUID;

/** The commands that enter, leave and end runs. */
public final class RunCommands {
  private final RunRepository runRepository;
  private final DungeonEntryService entries;
  private final RunExitService runExitService;
  private final RespawnPointTeleporter respawnPointTeleporter;
  private final RunEndService runEndService;
  private final StaffPowerDetector staffPowerDetector;
  private final RecordRepository recordRepository;
  private final GameWorlds worlds;
  private final EntryQueue queue;

  public RunCommands(
      RunRepository runRepository,
      DungeonEntryService entries,
      RunExitService runExitService,
      RespawnPointTeleporter respawnPointTeleporter,
      RunEndService runEndService,
      StaffPowerDetector staffPowerDetector,
      RecordRepository recordRepository,
      GameWorlds worlds,
      EntryQueue queue) {
    this.runRepository = runRepository;
    this.entries = entries;
    this.runExitService = runExitService;
    this.respawnPointTeleporter = respawnPointTeleporter;
    this.runEndService = runEndService;
    this.staffPowerDetector = staffPowerDetector;
    this.recordRepository = recordRepository;
    this.worlds = worlds;
    this.queue = queue;
  }

  void enter(Player player, String dungeon) {
    if (worlds.isInstanceWorld(player.location().world())) {
      player.tell(GatewayCommands.INSIDE);
    } else {
      entries.enterAsStaff(player, dungeon, DungeonEntrance.at(player.location()));
    }
  }

  void respawn(Player player) {
    staffPowerDetector.unrank(player);
    respawnPointTeleporter.teleportToRespawnPoint(player);
  }

  /** Works in every state, even while the store is failing. */
  void leave(Player player) {
    if (queue.isEntering(player)) {
      queue.cancel(player);
    } else if (runRepository.of(player.id()).isPresent()) {
      runExitService.sendOut(player, RunExitReason.FORFEITED);
    } else {
      player.tell(DungeonInfoCommands.NOT_IN_A_RUN);
    }
  }

  /** Ends the run that is named, or else the sender's own. */
  void end(Sender sender, Optional<UUID> named, RunEnding how) {
    Optional<DungeonRun> session =
        named.isEmpty() && sender instanceof Player player
            ? runRepository.of(player.id())
            : named.flatMap(runRepository::find);
    if (session.isEmpty()) {
      sender.tell(Message.of("dungeon.sessions.which"));
    } else if (!session.get().active()) {
      sender.tell(Message.of("dungeon.sessions.over"));
    } else if (!recordRepository.isAccepting()) {
      sender.tell(RecordRepository.UNAVAILABLE);
    } else {
      UUID id = session.get().id();
      runEndService.end(id, how);
      String key =
          how == RunEnding.COMPLETED
              ? "dungeon.sessions.completed"
              : session.get().isWon() ? "dungeon.sessions.won-already" : "dungeon.sessions.failed";
      // Commits become durable in order, so the reply is sent after the ending is stored.
      recordRepository
          .begin()
          .then(() -> sender.tell(Message.of(key).with("id", id.toString())))
          .submit();
    }
  }
}
