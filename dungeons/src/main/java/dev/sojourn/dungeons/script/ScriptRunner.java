package dev.sojourn.dungeons.script;

import dev.sojourn.common.storage.GameTickCounter;
import dev.sojourn.dungeons.action.DungeonActionContext;
import dev.sojourn.dungeons.definition.DungeonScript;
import dev.sojourn.dungeons.definition.ScriptTrigger;
import dev.sojourn.dungeons.run.LiveRun;
import dev.sojourn.dungeons.state.DungeonRun;
import dev.sojourn.dungeons.state.RunRepository;
import dev.sojourn.dungeons.state.RunTransaction;
import dev.sojourn.dungeons.state.ScriptFiringHistory;
import dev.sojourn.gameplay.action.ActionContext;
import dev.sojourn.gameplay.action.ScriptAction;
import dev.sojourn.platform.ExceptionGuard;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Runs scripts, so that their actions and their firing history are stored in one transaction. */
public final class ScriptRunner {
  private final ActionServices services;
  private final RunRepository runs;
  private final GameTickCounter time;

  public ScriptRunner(ActionServices services, RunRepository runs, GameTickCounter time) {
    this.services = services;
    this.runs = runs;
    this.time = time;
  }

  /** Runs the scripts of a trigger that their replay modes allow now. */
  public void fire(
      RunTransaction change, LiveRun run, ScriptTrigger trigger, TriggerSource source) {
    fire(change, run, script -> script.trigger().equals(trigger), source);
  }

  /**
   * Runs these scripts, then those that their signals fire, and so on. None runs twice in the
   * chain, so signals cannot loop.
   */
  private void fire(
      RunTransaction change, LiveRun run, Predicate<DungeonScript> wanted, TriggerSource source) {
    Queue<DungeonScript> waiting = new ArrayDeque<>(due(run, change.run(), wanted, change.now()));
    Set<String> chain = waiting.stream().map(DungeonScript::id).collect(Collectors.toSet());
    Consumer<String> raise =
        signal -> {
          change.updateProgress(progress -> progress.withSignalRaised(signal));
          int times = change.run().progress().timesRaised(signal);
          Predicate<DungeonScript> listensFor =
              script ->
                  script.trigger() instanceof ScriptTrigger.Signalled on
                      && on.matches(signal, times);
          for (DungeonScript next : due(run, change.run(), listensFor, change.now())) {
            if (chain.add(next.id())) {
              waiting.add(next);
            }
          }
        };
    while (!waiting.isEmpty()) {
      DungeonScript next = waiting.remove();
      if (isUnlocked(next, change.run())) {
        execute(next, change, run, source, raise);
      }
    }
  }

  /** For a caller that has no open transaction. Commits nothing unless a script is due. */
  void fireIfDue(LiveRun run, ScriptTrigger trigger, TriggerSource source) {
    fireIfDue(run, script -> script.trigger().equals(trigger), source);
  }

  void fireIfDue(LiveRun run, String id, TriggerSource source) {
    fireIfDue(run, script -> script.id().equals(id), source);
  }

  /** Whether the script of that id still waits for another. */
  boolean isLocked(LiveRun run, String id) {
    DungeonScript script = Objects.requireNonNull(run.dungeon().scripts().get(id));
    return !isUnlocked(script, runs.find(run.id()).orElseThrow());
  }

  private void fireIfDue(LiveRun live, Predicate<DungeonScript> wanted, TriggerSource source) {
    DungeonRun run = runs.find(live.id()).orElseThrow();
    if (due(live, run, wanted, time.now()).stream().anyMatch(script -> isUnlocked(script, run))) {
      runs.change(live.id(), change -> fire(change, live, wanted, source));
    }
  }

  /** Those of the wanted scripts that their replay modes allow now. */
  private static List<DungeonScript> due(
      LiveRun live, DungeonRun run, Predicate<DungeonScript> wanted, long now) {
    return live.dungeon().scripts().values().stream()
        .filter(script -> wanted.test(script) && isDue(script, run, now))
        .toList();
  }

  /** Whether every script that this one waits for has run. */
  private static boolean isUnlocked(DungeonScript script, DungeonRun run) {
    return script.after().stream().allMatch(id -> run.progress().firing(id).isPresent());
  }

  private void execute(
      DungeonScript script,
      RunTransaction change,
      LiveRun run,
      TriggerSource source,
      Consumer<String> signals) {
    int count =
        change.run().progress().firing(script.id()).map(ScriptFiringHistory::count).orElse(0) + 1;
    change.updateProgress(
        progress -> progress.withFiring(script.id(), new ScriptFiringHistory(count, change.now())));
    for (int index = 0; index < script.actions().size(); index++) {
      ScriptAction action = script.actions().get(index);
      String id = DungeonActionContext.idOf(script.id(), count, index);
      ActionContext context = new LiveActionContext(services, change, run, source, id, signals);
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
