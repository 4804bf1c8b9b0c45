package dev.sojourn.dungeons.script;

import dev.sojourn.dungeons.action.DungeonActionContext;
import dev.sojourn.dungeons.definition.DungeonScript;
import dev.sojourn.dungeons.definition.ScriptTrigger;
import dev.sojourn.dungeons.run.LiveRun;
import dev.sojourn.dungeons.state.DungeonRun;
import dev.sojourn.dungeons.state.RunTransaction;
import dev.sojourn.dungeons.state.ScriptFiringHistory;
import dev.sojourn.gameplay.action.ActionContext;
import dev.sojourn.gameplay.action.ScriptAction;
import dev.sojourn.platform.ExceptionGuard;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Runs scripts, so that their actions and their firing history are stored in one transaction. */
public final class ScriptRunner {
  private final ActionServices services;

  public ScriptRunner(ActionServices services) {
    this.services = services;
  }

  /** Runs the scripts of a trigger that their replay modes allow now. */
  public void fire(
      RunTransaction runTransaction,
      LiveRun run,
      ScriptTrigger trigger,
      TriggerSource triggerSource) {
    fire(runTransaction, run, script -> script.trigger().equals(trigger), triggerSource);
  }

  /**
   * Runs these scripts, then those that their signals fire, and so on. None runs twice in the
   * chain, so signals cannot loop.
   */
  void fire(
      RunTransaction runTransaction,
      LiveRun run,
      Predicate<DungeonScript> wanted,
      TriggerSource triggerSource) {
    Queue<DungeonScript> waiting =
        new ArrayDeque<>(due(run, runTransaction.run(), wanted, runTransaction.now()));
    Set<String> chain = waiting.stream().map(DungeonScript::id).collect(Collectors.toSet());
    Consumer<String> raise =
        signal -> {
          runTransaction.updateProgress(progress -> progress.withSignalRaised(signal));
          int times = runTransaction.run().progress().timesRaised(signal);
          Predicate<DungeonScript> listensFor =
              script ->
                  script.trigger() instanceof ScriptTrigger.Signalled on
                      && on.matches(signal, times);
          for (DungeonScript next :
              due(run, runTransaction.run(), listensFor, runTransaction.now())) {
            if (chain.add(next.id())) {
              waiting.add(next);
            }
          }
        };
    while (!waiting.isEmpty()) {
      DungeonScript next = waiting.remove();
      if (isUnlocked(next, runTransaction.run())) {
        execute(next, runTransaction, run, triggerSource, raise);
      }
    }
  }

  /** Those of the wanted scripts that their replay modes allow now. */
  static List<DungeonScript> due(
      LiveRun run, DungeonRun session, Predicate<DungeonScript> wanted, long now) {
    return run.dungeon().scripts().values().stream()
        .filter(script -> wanted.test(script) && isDue(script, session, now))
        .toList();
  }

  /** Whether every script that this one waits for has run. */
  static boolean isUnlocked(DungeonScript script, DungeonRun run) {
    return script.after().stream().allMatch(id -> run.progress().firing(id).isPresent());
  }

  private void execute(
      DungeonScript script,
      RunTransaction runTransaction,
      LiveRun run,
      TriggerSource triggerSource,
      Consumer<String> signals) {
    int count =
        runTransaction
                .run()
                .progress()
                .firing(script.id())
                .map(ScriptFiringHistory::count)
                .orElse(0)
            + 1;
    runTransaction.updateProgress(progress ->
        progress.withFiring(script.id(), new ScriptFiringHistory(count, runTransaction.now())));
    for (int index = 0; index < script.actions().size(); index++) {
      ScriptAction action = script.actions().get(index);
      String id = DungeonActionContext.idOf(script.id(), count, index);
      ActionContext context =
          new LiveActionContext(services, runTransaction, run, triggerSource, id, signals);
      ExceptionGuard.run("The script " + script.id(), () -> action.run(context));
    }
  }

  private static boolean isDue(DungeonScript script, DungeonRun run, long now) {
    return run.progress()
        .firing(script.id())
        .map(last -> script.mayReplayAfter(now - last.lastAt()))
        .orElse(true);
  }
}
