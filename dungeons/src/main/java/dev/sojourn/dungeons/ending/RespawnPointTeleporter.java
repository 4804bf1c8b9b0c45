package dev.sojourn.dungeons.ending;

import dev.sojourn.dungeons.run.ArrivalSafetyChecker;
import dev.sojourn.dungeons.run.LiveRun;
import dev.sojourn.dungeons.run.LiveRunRegistry;
import dev.sojourn.platform.HandleGroup;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Player;
import java.util.function.Consumer;

/** Teleports a living member to their run's respawn point. It costs no life. */
public final class RespawnPointTeleporter {
  private final LiveRunRegistry liveRuns;
  private final ArrivalSafetyChecker arrivals;

  public RespawnPointTeleporter(LiveRunRegistry liveRuns, ArrivalSafetyChecker arrivals) {
    this.liveRuns = liveRuns;
    this.arrivals = arrivals;
  }

  public void teleportToRespawnPoint(Player player) {
    liveRuns
        .of(player)
        .ifPresentOrElse(
            run -> teleportToRespawnPoint(player, run),
            () -> player.tell(Message.of("dungeon.status.none")));
  }

  private void teleportToRespawnPoint(Player player, LiveRun run) {
    HandleGroup ticket = new HandleGroup();
    Consumer<Player.MoveResult> report =
        move -> {
          ticket.close();
          player.tell(
              Message.of(
                  move == Player.MoveResult.MOVED
                      ? "dungeon.recall.done"
                      : "dungeon.recall.failed"));
        };
    Runnable fail = () -> report.accept(Player.MoveResult.STAYED);
    Runnable go =
        () ->
            liveRuns
                .of(player)
                .filter(run::equals)
                .ifPresentOrElse(same -> player.teleport(liveRuns.respawnPoint(run), report), fail);
    ticket.add(arrivals.prepare(run, go, fail));
  }
}
