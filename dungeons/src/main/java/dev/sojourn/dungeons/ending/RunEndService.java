package dev.sojourn.dungeons.ending;

import dev.sojourn.dungeons.offer.PowerupHookDispatcher;
import dev.sojourn.dungeons.run.LiveRunRegistry;
import dev.sojourn.dungeons.run.RunEvent;
import dev.sojourn.dungeons.run.RunMemberLookup;
import dev.sojourn.dungeons.run.RunRewardPayer;
import dev.sojourn.dungeons.run.RunVictoryRecorder;
import dev.sojourn.dungeons.state.DungeonRun;
import dev.sojourn.dungeons.state.RunEnding;
import dev.sojourn.dungeons.state.RunRepository;
import dev.sojourn.dungeons.state.RunTransaction;
import dev.sojourn.platform.EventBus;
import dev.sojourn.platform.Player;
import java.util.UUID;

/** Ends runs. Their members are then sent back by {@link RunBoundaryEnforcer}. */
public final class RunEndService {
  private final RunRepository runs;
  private final LiveRunRegistry liveRuns;
  private final RunMemberLookup members;
  private final RunRewardPayer rewards;
  private final RunVictoryRecorder victories;
  private final PowerupHookDispatcher hooks;
  private final EventBus events;

  public RunEndService(
      RunRepository runs,
      LiveRunRegistry liveRuns,
      RunMemberLookup members,
      RunRewardPayer rewards,
      RunVictoryRecorder victories,
      PowerupHookDispatcher hooks,
      EventBus events) {
    this.runs = runs;
    this.liveRuns = liveRuns;
    this.members = members;
    this.rewards = rewards;
    this.victories = victories;
    this.hooks = hooks;
    this.events = events;
  }

  /**
   * Ends a run, unless it has ended already or no longer exists. A won run always ends as
   * completed.
   */
  public void end(UUID id, RunEnding how) {
    if (runs.find(id).filter(DungeonRun::active).isPresent()) {
      runs.change(
          id, change -> applyEnding(change, change.run().isWon() ? RunEnding.COMPLETED : how));
    }
  }

  private void applyEnding(RunTransaction change, RunEnding how) {
    DungeonRun before = change.run();
    if (how == RunEnding.COMPLETED && !before.isWon()) {
      victories.award(change, liveRuns.of(before).orElseThrow().dungeon());
    } else if (how == RunEnding.BROKEN) {
      rewards.refund(change);
    }
    change.update(run -> run.ended(how));
    new RunEvent.RunFinished(change.run(), how).publishAfterCommit(change, events);
    for (Player player : members.online(before)) {
      before.member(player.id()).ifPresent(member -> hooks.remove(player, member));
    }
  }
}
