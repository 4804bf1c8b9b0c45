package dev.sojourn.dungeons.run;

import dev.sojourn.dungeons.definition.DungeonDefinition;
import dev.sojourn.dungeons.state.BestTimeRepository;
import dev.sojourn.dungeons.state.DungeonBestTime;
import dev.sojourn.dungeons.state.DungeonClearRepository;
import dev.sojourn.dungeons.state.DungeonRun;
import dev.sojourn.dungeons.state.RunTimeline;
import dev.sojourn.dungeons.state.RunTransaction;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Player;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;

/**
 * Stores a run's reward, clear and best time in the commit that wins it, so that nothing during the
 * extraction can take them away.
 */
public final class RunVictoryRecorder {
  private final RunMemberLookup runMemberLookup;
  private final RunRewardPayer runRewardPayer;
  private final DungeonClearRepository clears;
  private final BestTimeRepository times;

  public RunVictoryRecorder(
      RunMemberLookup runMemberLookup,
      RunRewardPayer runRewardPayer,
      DungeonClearRepository clears,
      BestTimeRepository times) {
    this.runMemberLookup = runMemberLookup;
    this.runRewardPayer = runRewardPayer;
    this.clears = clears;
    this.times = times;
  }

  /** Awards the win to every member who is eligible now. */
  public void award(RunTransaction runTransaction, DungeonDefinition dungeon) {
    award(runTransaction, dungeon, runMemberLookup.rewardRecipients(runTransaction.run(), dungeon));
  }

  /**
   * Awards the win to these players. A run that an operator completes before its extraction sets no
   * best time.
   */
  public void award(RunTransaction runTransaction, DungeonDefinition dungeon, List<UUID> winners) {
    runTransaction.updatePayments(payments -> payments.withWinners(winners));
    for (UUID winner : winners) {
      clears.add(runTransaction.commit(), winner, runTransaction.run());
      dungeon
          .rewards()
          .reward()
          .ifPresent(rewardDefinition ->
              runRewardPayer.payWinner(runTransaction, winner, rewardDefinition));
    }
    RunTimeline timeline = runTransaction.run().timeline();
    timeline
        .extraction()
        .ifPresent(wait -> submitBestTime(runTransaction, wait.from() - timeline.startedAt()));
  }

  private void submitBestTime(RunTransaction runTransaction, long ticks) {
    DungeonRun run = runTransaction.run();
    List<Player> team =
        runMemberLookup.online(run).stream()
            .filter(player -> run.earnsRewards(player.id()))
            .toList();
    if (team.isEmpty()) {
      return;
    }
    DungeonBestTime time =
        new DungeonBestTime(
            ticks, team.stream().collect(Collectors.toMap(Player::id, Player::name)));
    Message message =
        run.ranked()
            ? times
                .submit(runTransaction.commit(), run.origin().dungeon(), time)
                .map(place -> Message.of("dungeon.top.placed").with("place", place))
                .orElse(Message.of("dungeon.top.unplaced"))
            : Message.of("dungeon.top.unranked");
    runTransaction
        .commit()
        .then(() -> team.forEach(player -> player.tell(message.with("time", time.time()))));
  }
}
