package dev.sojourn.core.dungeon.ending;

import dev.sojourn.core.dungeon.definition.Mode;
import dev.sojourn.core.dungeon.run.Run;
import dev.sojourn.core.dungeon.session.Sessions;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.player.Accounts;
import dev.sojourn.core.text.Message;
import java.util.Optional;

/** Counts members' deaths, and decides who respawns inside the run. */
public final class Lives {
  private final Sessions sessions;
  private final Accounts accounts;

  public Lives(Sessions sessions, Accounts accounts) {
    this.sessions = sessions;
    this.accounts = accounts;
  }

  /**
   * Takes a life, if the dungeon counts lives, in one commit with the dead player's saved state.
   */
  void spend(Player player, Run run) {
    if (run.dungeon().terms().lives().isEmpty()) {
      return;
    }
    sessions.change(
        run.id(),
        change -> {
          change.update(session -> session.withDeathOf(player.id()));
          accounts.save(change.commit(), player);
          run.livesLeft(change.session(), player.id())
              .filter(left -> left > 0)
              .map(left -> Message.of("dungeon.lives.left").with("lives", left))
              .ifPresent(message -> change.commit().then(() -> player.tell(message)));
        });
  }

  /** Whether a member who is dead comes back inside. */
  boolean remain(Player player, Run run) {
    Optional<Integer> left =
        sessions.find(run.id()).flatMap(session -> run.livesLeft(session, player.id()));
    return left.map(lives -> lives > 0).orElse(run.dungeon().has(Mode.MUST_COMPLETE));
  }
}
