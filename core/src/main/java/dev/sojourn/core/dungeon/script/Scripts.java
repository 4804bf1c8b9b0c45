package dev.sojourn.core.dungeon.script;

import dev.sojourn.core.dungeon.definition.Action;
import dev.sojourn.core.dungeon.definition.Script;
import dev.sojourn.core.dungeon.definition.Trigger;
import dev.sojourn.core.dungeon.run.Run;
import dev.sojourn.core.dungeon.session.Change;
import dev.sojourn.core.dungeon.session.Firing;
import dev.sojourn.core.dungeon.session.Session;
import dev.sojourn.core.platform.Guard;
import dev.sojourn.formats.block.BlockPos;
import java.util.List;

/** Runs scripts, so that what they do and the memory of it are one change. */
public final class Scripts {
  private final Actions actions;

  public Scripts(Actions actions) {
    this.actions = actions;
  }

  /** The scripts of a trigger that their replay modes allow now. */
  public List<Script> due(Run run, Session session, Trigger trigger, long now) {
    return run.dungeon().scripts().values().stream()
        .filter(script -> script.trigger().equals(trigger) && isDue(script, session, now))
        .toList();
  }

  /** Runs those. {@code cue} is where it happened, from which markers are looked for. */
  public void fire(Change change, Run run, Trigger trigger, BlockPos cue) {
    due(run, change.session(), trigger, change.now())
        .forEach(script -> play(change, run, script, cue));
  }

  void play(Change change, Run run, Script script, BlockPos cue) {
    int count = change.session().progress().firing(script.id()).map(Firing::count).orElse(0) + 1;
    change.advance(progress -> progress.fired(script.id(), new Firing(count, change.now())));
    for (int index = 0; index < script.actions().size(); index++) {
      Action action = script.actions().get(index);
      Actions.Step step =
          new Actions.Step(change, run, cue, script.id() + "/" + count + "/" + index);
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
