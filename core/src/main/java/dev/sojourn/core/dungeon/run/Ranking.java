package dev.sojourn.core.dungeon.run;

import dev.sojourn.core.dungeon.session.Session;
import dev.sojourn.core.dungeon.session.Sessions;
import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.reward.Rewards;
import dev.sojourn.core.stage.StageEvent;
import dev.sojourn.core.stage.Vitals;
import java.util.List;

/** Takes a run out of the best times as soon as staff powers are used in it. */
public final class Ranking {
  private final Sessions sessions;
  private final Vitals vitals;
  private final Rewards rewards;

  public Ranking(Sessions sessions, Vitals vitals, Rewards rewards) {
    this.sessions = sessions;
    this.vitals = vitals;
    this.rewards = rewards;
  }

  /** Listens for staff commands until closed. Commands that a reward runs do not count. */
  public Handle start(Events events) {
    return events.on(
        StageEvent.Assisted.class,
        assisted -> {
          if (!rewards.isRunningCommand()) {
            unrank(assisted.player());
          }
        });
  }

  /** Called each tick for each run. */
  public void watch(Session session, List<Player> present) {
    if (session.ranked()) {
      present.stream().filter(this::hasStaffPowers).forEach(this::unrank);
    }
  }

  public boolean hasStaffPowers(Player player) {
    return switch (vitals.gameMode(player)) {
      case CREATIVE, SPECTATOR -> true;
      case SURVIVAL, ADVENTURE -> vitals.mayFly(player);
    };
  }

  /** Marks the player's run as unranked, unless it has already been cleared. */
  public void unrank(Player player) {
    sessions
        .of(player.id())
        .filter(run -> run.ranked() && run.contested())
        .ifPresent(run -> sessions.change(run.id(), change -> change.update(Session::unranked)));
  }
}
