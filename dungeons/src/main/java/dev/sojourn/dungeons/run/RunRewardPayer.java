package dev.sojourn.dungeons.run;

import dev.sojourn.dungeons.definition.DungeonDefinition;
import dev.sojourn.dungeons.state.RunMember;
import dev.sojourn.dungeons.state.RunRepository;
import dev.sojourn.dungeons.state.RunTransaction;
import dev.sojourn.gameplay.reward.Reward;
import dev.sojourn.gameplay.reward.RewardDefinition;
import dev.sojourn.gameplay.reward.RewardService;
import dev.sojourn.platform.EventBus;
import dev.sojourn.platform.ExceptionGuard;
import dev.sojourn.platform.HandleGroup;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.ResourceHandle;
import java.util.List;
import java.util.TreeMap;
import java.util.UUID;

/**
 * Pays rewards to a run's members, at most once per member and cause. A cause is a string that
 * identifies one reward within the run.
 */
public final class RunRewardPayer {
  private static final String COMPLETION = "completion";

  private final RewardService rewards;
  private final RunRepository runRepository;
  private final RunMemberLookup runMemberLookup;

  public RunRewardPayer(
      RewardService rewards, RunRepository runRepository, RunMemberLookup runMemberLookup) {
    this.rewards = rewards;
    this.runRepository = runRepository;
    this.runMemberLookup = runMemberLookup;
  }

  /**
   * Until the handle is closed, holds back a winner's reward until the run ends or they leave it.
   */
  public ResourceHandle start(EventBus events) {
    HandleGroup handles = new HandleGroup();
    handles.add(
        rewards.withhold((player, key) ->
            runRepository
                .of(player)
                .filter(run -> run.active() && key.equals(key(run.id(), COMPLETION)))
                .isPresent()));
    handles.add(
        events.on(
            RunEvent.SessionFinished.class,
            finished -> runMemberLookup.online(finished.run()).forEach(rewards::deliverWaiting)));
    handles.add(
        events.on(
            RunEvent.PlayerLeft.class,
            left -> {
              if (left.run().active()) {
                rewards.deliverWaiting(left.player());
              }
            }));
    return handles;
  }

  /** Pays every eligible member. */
  public void pay(
      RunTransaction runTransaction,
      DungeonDefinition dungeon,
      String cause,
      RewardDefinition rewardDefinition) {
    runMemberLookup
        .rewardRecipients(runTransaction.run(), dungeon)
        .forEach(player -> pay(runTransaction, player, cause, rewardDefinition));
  }

  /** Pays one player, unless they are an onlooker. */
  public void pay(
      RunTransaction runTransaction, UUID player, String cause, RewardDefinition rewardDefinition) {
    if (runTransaction.run().member(player).filter(RunMember::onlooker).isPresent()) {
      return;
    }
    String key = key(runTransaction.run().id(), cause);
    ExceptionGuard.run(
        "The reward " + key + " for " + player,
        () ->
            rewards.grant(
                runTransaction.commit(), player, key, rewardDefinition.roll(player, key)));
  }

  void payWinner(RunTransaction runTransaction, UUID player, RewardDefinition rewardDefinition) {
    pay(runTransaction, player, COMPLETION, rewardDefinition);
  }

  /** Gives each member back what they paid to enter. */
  public void refund(RunTransaction runTransaction) {
    new TreeMap<>(runTransaction.run().payments().fees())
        .forEach((player, coins) ->
            rewards.grant(
                runTransaction.commit(),
                player,
                key(runTransaction.run().id(), "refund"),
                new Reward(List.of(), coins)));
  }

  /**
   * Whether the player has a receipt for this cause. Runs stored by 0.1.0 have no other record of
   * opened chests.
   */
  public boolean hasPaid(LiveRun run, Player player, String cause) {
    return rewards.hasGranted(player, key(run.id(), cause));
  }

  private static String key(UUID run, String cause) {
    return "dungeon/" + run + "/" + cause;
  }
}
