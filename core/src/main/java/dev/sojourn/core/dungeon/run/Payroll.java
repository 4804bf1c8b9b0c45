package dev.sojourn.core.dungeon.run;

import dev.sojourn.core.dungeon.definition.Definition;
import dev.sojourn.core.dungeon.session.Change;
import dev.sojourn.core.dungeon.session.Session;
import dev.sojourn.core.platform.Guard;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.reward.Reward;
import dev.sojourn.core.reward.Rewards;
import java.util.Collection;
import java.util.UUID;

/** Pays a run's members, each once for a cause. */
public final class Payroll {
  private final Rewards rewards;
  private final Attendance attendance;

  public Payroll(Rewards rewards, Attendance attendance) {
    this.rewards = rewards;
    this.attendance = attendance;
  }

  /** {@code cause} tells this reward from the others of its run. */
  public void pay(Change change, Definition dungeon, String cause, Reward reward) {
    Session session = change.session();
    Collection<UUID> payees =
        dungeon.credit().offline()
            ? session.members().keySet()
            : attendance.online(session).stream().map(Player::id).toList();
    String key = "dungeon/" + session.id() + "/" + cause;
    for (UUID player : payees) {
      Guard.run(
          "The reward " + key + " for " + player,
          () -> rewards.grant(change.commit(), player, key, reward));
    }
  }
}
