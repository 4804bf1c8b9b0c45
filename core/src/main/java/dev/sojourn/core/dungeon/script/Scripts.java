package dev.sojourn.core.dungeon.script;

import dev.sojourn.core.dungeon.definition.Action;
import dev.sojourn.core.dungeon.definition.Script;
import dev.sojourn.core.dungeon.definition.Trigger;
import dev.sojourn.core.dungeon.run.Run;
import dev.sojourn.core.dungeon.session.Change;
import dev.sojourn.core.dungeon.session.Firing;
import dev.sojourn.core.dungeon.session.Session;
import dev.sojourn.core.platform.Guard;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Runs scripts, so that their actions and their firing history are stored in one transaction. */
public final class Scripts {
  private final Actions actions;

  public Scripts(Actions actions) {
    this.actions = actions;
  }

  /** Runs the scripts of a trigger that their replay modes allow now. */
  public void fire(Change change, Run run, Trigger trigger, Cue cue) {
    fire(change, run, script -> script.trigger().equals(trigger), cue);
  }

  /**
   * Runs these scripts, then those that their signals fire, and so on. None runs twice in the
   * chain, so signals cannot loop.
   */
  void fire(Change change, Run run, Predicate<Script> wanted, Cue cue) {
    Queue<Script> waiting = new ArrayDeque<>(due(run, change.session(), wanted, change.now()));
    Set<String> chain = waiting.stream().map(Script::id).collect(Collectors.toSet());
    Consumer<String> raise =
        signal -> {
          change.advance(progress -> progress.raising(signal));
          int times = change.session().progress().timesRaised(signal);
          Predicate<Script> hears =
              script -> script.trigger() instanceof Trigger.Signalled on && on.hears(signal, times);
          for (Script next : due(run, change.session(), hears, change.now())) {
            if (chain.add(next.id())) {
              waiting.add(next);
            }
          }
        };
    while (!waiting.isEmpty()) {
      Script next = waiting.remove();
      if (isUnlocked(next, change.session())) {
        play(next, change, run, cue, raise);
      }
    }
  }

  /** Those of the wanted scripts that their replay modes allow now. */
  static List<Script> due(Run run, Session session, Predicate<Script> wanted, long now) {
    return run.dungeon().scripts().values().stream()
        .filter(script -> wanted.test(script) && isDue(script, session, now))
        .toList();
  }

  /** Whether every script that this one waits for has run. */
  static boolean isUnlocked(Script script, Session session) {
    return script.after().stream().allMatch(id -> session.progress().firing(id).isPresent());
  }

  private void play(Script script, Change change, Run run, Cue cue, Consumer<String> signals) {
    int count = change.session().progress().firing(script.id()).map(Firing::count).orElse(0) + 1;
    change.advance(progress -> progress.fired(script.id(), new Firing(count, change.now())));
    for (int index = 0; index < script.actions().size(); index++) {
      Action action = script.actions().get(index);
      Step step = new Step(change, run, cue, Step.idOf(script.id(), count, index), signals);
      Guard.run("The script " + script.id(), () -> actions.perform(action, step));
    }
  }

  private static boolean isDue(Script script, Session session, long now) {
    return session
        .progress()
        .firing(script.id())
        .map(last -> script.replay().allowsAfter(now - last.lastAt()))
        .orElse(true);
  }
}
