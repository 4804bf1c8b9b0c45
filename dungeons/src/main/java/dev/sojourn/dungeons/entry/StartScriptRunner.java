package dev.sojourn.dungeons.entry;

import dev.sojourn.dungeons.definition.DungeonScript;
import dev.sojourn.dungeons.definition.ScriptTrigger;
import dev.sojourn.dungeons.run.LiveRun;
import dev.sojourn.dungeons.run.RunProjection;
import dev.sojourn.dungeons.script.ScriptRunner;
import dev.sojourn.dungeons.script.TriggerSource;
import dev.sojourn.dungeons.state.DungeonRun;
import dev.sojourn.dungeons.state.RunRepository;
import dev.sojourn.dungeons.state.RunTransaction;
import dev.sojourn.platform.Player;
import java.util.List;

/**
 * Runs the start scripts once the whole entry group has arrived. A party arrives one by one, and an
 * opening fight, reward or offer is meant for all of it.
 */
public final class StartScriptRunner {
  private static final ScriptTrigger START = new ScriptTrigger.RunStarted();

  private final RunRepository runRepository;
  private final ScriptRunner scripts;
  private final EntryQueue queue;

  public StartScriptRunner(RunRepository runRepository, ScriptRunner scripts, EntryQueue queue) {
    this.runRepository = runRepository;
    this.scripts = scripts;
    this.queue = queue;
  }

  /**
   * Returns a projection that runs the start scripts once the whole party has arrived, and does not
   * tick {@code triggers} until then.
   */
  public RunProjection delayUntilStarted(LiveRun run, RunProjection triggers) {
    return new RunProjection() {
      private boolean begun;
      private boolean alreadyRun;

      @Override
      public void tick(DungeonRun session, List<Player> present) {
        begun = begun || !queue.hasMembersArriving(session);
        alreadyRun = alreadyRun || hasRun(run, session);
        if (!alreadyRun
            && session.active()
            && !present.isEmpty()
            && !queue.hasMembersArriving(session)) {
          runRepository.change(
              run.id(), runTransaction -> runIfDue(runTransaction, run, present.getFirst()));
        } else if (begun) {
          triggers.tick(session, present);
        }
      }

      @Override
      public void close() {
        triggers.close();
      }
    };
  }

  /** Runs the start scripts, unless they have already run or players are still arriving. */
  void runIfDue(RunTransaction runTransaction, LiveRun run, Player player) {
    if (!hasRun(run, runTransaction.run()) && !queue.hasMembersArriving(runTransaction.run())) {
      scripts.fire(
          runTransaction,
          run,
          START,
          TriggerSource.by(player, run.placedDungeonLayout().runPlacement().arrival()));
    }
  }

  /** Uses the scripts' stored firing history, so that a crash cannot skip the start. */
  private static boolean hasRun(LiveRun run, DungeonRun session) {
    List<DungeonScript> startScripts =
        run.dungeon().scripts().values().stream()
            .filter(script -> script.trigger().equals(START))
            .toList();
    return startScripts.isEmpty()
        || startScripts.stream()
            .anyMatch(script -> session.progress().firing(script.id()).isPresent());
  }
}
