package dev.sojourn.dungeons.script;

import dev.sojourn.common.storage.GameTickCounter;
import dev.sojourn.dungeons.definition.DungeonScript;
import dev.sojourn.dungeons.definition.ScriptTrigger;
import dev.sojourn.dungeons.run.LiveRun;
import dev.sojourn.dungeons.state.DungeonRun;
import dev.sojourn.dungeons.state.RunRepository;
import java.util.Objects;
import java.util.function.Predicate;

/**
 * Fires scripts for callers that have no open transaction. Commits nothing unless a script is due.
 */
public final class ScriptDispatcher {
  private final RunRepository runRepository;
  private final ScriptRunner scripts;
  private final GameTickCounter time;

  public ScriptDispatcher(RunRepository runRepository, ScriptRunner scripts, GameTickCounter time) {
    this.runRepository = runRepository;
    this.scripts = scripts;
    this.time = time;
  }

  void fire(LiveRun run, ScriptTrigger trigger, TriggerSource triggerSource) {
    fire(run, script -> script.trigger().equals(trigger), triggerSource);
  }

  void fire(LiveRun run, String id, TriggerSource triggerSource) {
    fire(run, script -> script.id().equals(id), triggerSource);
  }

  /** Whether the script of that id still waits for another. */
  boolean isLocked(LiveRun run, String id) {
    DungeonScript script = Objects.requireNonNull(run.dungeon().scripts().get(id));
    return !ScriptRunner.isUnlocked(script, runRepository.find(run.id()).orElseThrow());
  }

  private void fire(LiveRun run, Predicate<DungeonScript> wanted, TriggerSource triggerSource) {
    DungeonRun session = runRepository.find(run.id()).orElseThrow();
    if (ScriptRunner.due(run, session, wanted, time.now()).stream()
        .anyMatch(script -> ScriptRunner.isUnlocked(script, session))) {
      runRepository.change(
          run.id(), runTransaction -> scripts.fire(runTransaction, run, wanted, triggerSource));
    }
  }
}
