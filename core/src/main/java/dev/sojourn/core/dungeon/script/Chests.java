package dev.sojourn.core.dungeon.script;

import dev.sojourn.core.dungeon.definition.Credit;
import dev.sojourn.core.dungeon.run.Payroll;
import dev.sojourn.core.dungeon.run.Projection;
import dev.sojourn.core.dungeon.run.Run;
import dev.sojourn.core.dungeon.session.Session;
import dev.sojourn.core.dungeon.session.Sessions;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.reward.Prize;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.core.text.Message;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import java.util.List;
import net.kyori.adventure.key.Key;
import net.kyori.adventure.sound.Sound;

/** Loot chests. Each rolls once for each member, straight into their inventory. */
public final class Chests {
  private static final Sound LID =
      Sound.sound(Key.key("block.chest.open"), Sound.Source.BLOCK, 1, 1);

  private final Sessions sessions;
  private final Payroll payroll;
  private final Scenery scenery;

  public Chests(Sessions sessions, Payroll payroll, Scenery scenery) {
    this.sessions = sessions;
    this.payroll = payroll;
    this.scenery = scenery;
  }

  /** Puts a chest at each marker that has none, for as long as the run stands. */
  public Projection furnish(Run run) {
    Handles placed = new Handles();
    Fixture.chests(run.blueprint())
        .filter(Fixture::missing)
        .forEach(chest ->
            placed.add(scenery.change(Scenery.VOID_WORLD, chest.pos(), BlockState.of("chest"))));
    return new Projection() {
      @Override
      public void tick(Session session, List<Player> present) {}

      @Override
      public void close() {
        placed.close();
      }
    };
  }

  void open(Run run, Fixture chest, Player player) {
    BlockPos pos = chest.pos();
    String cause = "chest/" + pos.x() + "," + pos.y() + "," + pos.z();
    if (sessions.of(player.id()).filter(session -> session.isEarner(player.id())).isEmpty()) {
      player.tell(Message.of("dungeon.onlooker"));
      return;
    }
    if (payroll.hasPaid(run, player, cause)) {
      player.tell(Message.of("dungeon.script.chest-emptied"));
      return;
    }
    Prize prize =
        chest.marker().option(Credit.LOOT).map(run.dungeon().credit().chests()::get).orElseThrow();
    sessions.change(
        run.id(),
        change -> {
          payroll.pay(change, player.id(), cause, prize);
          change.commit().then(() -> player.audience().playSound(LID, Sound.Emitter.self()));
        });
  }
}
