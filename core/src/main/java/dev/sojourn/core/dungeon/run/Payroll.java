package dev.sojourn.core.dungeon.run;

import dev.sojourn.core.dungeon.definition.Definition;
import dev.sojourn.core.dungeon.session.Change;
import dev.sojourn.core.dungeon.session.Member;
import dev.sojourn.core.platform.Guard;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.reward.Prize;
import dev.sojourn.core.reward.Rewards;
import java.util.UUID;

/** Pays a run's members, each once for a cause, which tells a reward from the others of its run. */
public final class Payroll {
  private final Rewards rewards;
  private final Attendance attendance;

  public Payroll(Rewards rewards, Attendance attendance) {
    this.rewards = rewards;
    this.attendance = attendance;
  }

  /** Pays all who have a right to it. */
  public void pay(Change change, Definition dungeon, String cause, Prize prize) {
    attendance
        .credited(change.session(), dungeon)
        .forEach(player -> pay(change, player, cause, prize));
  }

  /** Pays one player, unless they are an onlooker. */
  public void pay(Change change, UUID player, String cause, Prize prize) {
    if (change.session().member(player).filter(Member::onlooker).isPresent()) {
      return;
    }
    String key = key(change.session().id(), cause);
    Guard.run(
        "The reward " + key + " for " + player,
        () -> rewards.grant(change.commit(), player, key, prize.roll(player, key)));
  }

  public boolean hasPaid(Run run, Player player, String cause) {
    return rewards.hasGranted(player, key(run.id(), cause));
  }

  private static String key(UUID run, String cause) {
    return "dungeon/" + run + "/" + cause;
  }
}
