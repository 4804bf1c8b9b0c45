package dev.sojourn.core.dungeon.ending;

import dev.sojourn.core.dungeon.run.Landing;
import dev.sojourn.core.dungeon.run.Run;
import dev.sojourn.core.dungeon.run.Runs;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.text.Message;
import java.util.function.Consumer;

/** Teleports a living member to their run's respawn point. It costs no life. */
public final class Recalls {
  private final Runs runs;
  private final Landing landing;

  public Recalls(Runs runs, Landing landing) {
    this.runs = runs;
    this.landing = landing;
  }

  public void recall(Player player) {
    runs.of(player)
        .ifPresentOrElse(
            run -> recall(player, run), () -> player.tell(Message.of("dungeon.status.none")));
  }

  private void recall(Player player, Run run) {
    Handles ticket = new Handles();
    Consumer<Player.Move> report =
        move -> {
          ticket.close();
          player.tell(
              Message.of(
                  move == Player.Move.MOVED ? "dungeon.recall.done" : "dungeon.recall.failed"));
        };
    Runnable fail = () -> report.accept(Player.Move.STAYED);
    Runnable go =
        () ->
            runs.of(player)
                .filter(run::equals)
                .ifPresentOrElse(same -> player.teleport(runs.revivalPoint(run), report), fail);
    ticket.add(landing.prepare(run.building(), go, fail));
  }
}
