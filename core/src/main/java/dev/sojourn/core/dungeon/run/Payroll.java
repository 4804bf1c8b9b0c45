package dev.sojourn.core.dungeon.run;

import dev.sojourn.core.dungeon.definition.Definition;
import dev.sojourn.core.dungeon.session.Change;
import dev.sojourn.core.dungeon.session.Member;
import dev.sojourn.core.dungeon.session.Sessions;
import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Guard;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.reward.Prize;
import dev.sojourn.core.reward.Reward;
import dev.sojourn.core.reward.Rewards;
import java.util.List;
import java.util.TreeMap;
import java.util.UUID;

/**
 * Pays rewards to a run's members, at most once per member and cause. A cause is a string that
 * identifies one reward within the run.
 */
public final class Payroll {
  private static final String COMPLETION = "completion";

  private final Rewards rewards;
  private final Sessions sessions;
  private final Attendance attendance;

  public Payroll(Rewards rewards, Sessions sessions, Attendance attendance) {
    this.rewards = rewards;
    this.sessions = sessions;
    this.attendance = attendance;
  }

  /**
   * Until the handle is closed, holds back a winner's reward until the run ends or they leave it.
   */
  public Handle start(Events events) {
    Handles handles = new Handles();
    handles.add(
        rewards.withhold((player, key) ->
            sessions
                .of(player)
                .filter(run -> run.active() && key.equals(key(run.id(), COMPLETION)))
                .isPresent()));
    handles.add(
        events.on(
            RunEvent.SessionFinished.class,
            finished -> attendance.online(finished.session()).forEach(rewards::deliverWaiting)));
    handles.add(
        events.on(
            RunEvent.PlayerLeft.class,
            left -> {
              if (left.session().active()) {
                rewards.deliverWaiting(left.player());
              }
            }));
    return handles;
  }

  /** Pays every eligible member. */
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

  void payWinner(Change change, UUID player, Prize prize) {
    pay(change, player, COMPLETION, prize);
  }

  /** Gives each member back what they paid to enter. */
  public void refund(Change change) {
    new TreeMap<>(change.session().payments().fees())
        .forEach((player, coins) ->
            rewards.grant(
                change.commit(),
                player,
                key(change.session().id(), "refund"),
                new Reward(List.of(), coins)));
  }

  /**
   * Whether the player has a receipt for this cause. Runs stored by 0.1.0 have no other record of
   * opened chests.
   */
  public boolean hasPaid(Run run, Player player, String cause) {
    return rewards.hasGranted(player, key(run.id(), cause));
  }

  private static String key(UUID run, String cause) {
    return "dungeon/" + run + "/" + cause;
  }
}
