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
  private final RunRepository runRepository;
  private final LiveRunRegistry runs;
  private final RunMemberLookup runMemberLookup;
  private final RunRewardPayer runRewardPayer;
  private final RunVictoryRecorder victories;
  private final PowerupHookDispatcher hooks;
  private final EventBus events;

  public RunEndService(
      RunRepository runRepository,
      LiveRunRegistry runs,
      RunMemberLookup runMemberLookup,
      RunRewardPayer runRewardPayer,
      RunVictoryRecorder victories,
      PowerupHookDispatcher hooks,
      EventBus events) {
    this.runRepository = runRepository;
    this.runs = runs;
    this.runMemberLookup = runMemberLookup;
    this.runRewardPayer = runRewardPayer;
    this.victories = victories;
    this.hooks = hooks;
    this.events = events;
  }

  /**
   * Ends a run, unless it has ended already or no longer exists. A won run always ends as
   * completed.
   */
  public void end(UUID session, RunEnding how) {
    if (runRepository.find(session).filter(DungeonRun::active).isPresent()) {
      runRepository.change(
          session,
          runTransaction ->
              applyEnding(
                  runTransaction, runTransaction.run().isWon() ? RunEnding.COMPLETED : how));
    }
  }

  private void applyEnding(RunTransaction runTransaction, RunEnding how) {
    DungeonRun before = runTransaction.run();
    if (how == RunEnding.COMPLETED && !before.isWon()) {
      victories.award(runTransaction, runs.of(before).orElseThrow().dungeon());
    } else if (how == RunEnding.BROKEN) {
      runRewardPayer.refund(runTransaction);
    }
    runTransaction.update(run -> run.ended(how));
    new RunEvent.SessionFinished(runTransaction.run(), how)
        .publishAfterCommit(runTransaction, events);
    for (Player player : runMemberLookup.online(before)) {
      before.member(player.id()).ifPresent(member -> hooks.remove(player, member));
    }
  }
}
