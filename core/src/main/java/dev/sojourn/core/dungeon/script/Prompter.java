package dev.sojourn.core.dungeon.script;

import dev.sojourn.core.dungeon.definition.Script;
import dev.sojourn.core.dungeon.definition.Trigger;
import dev.sojourn.core.dungeon.run.Run;
import dev.sojourn.core.dungeon.session.Session;
import dev.sojourn.core.dungeon.session.Sessions;
import dev.sojourn.core.storage.GameTime;
import java.util.Objects;
import java.util.function.Predicate;

/**
 * Fires scripts for callers that have no open transaction. Commits nothing unless a script is due.
 */
public final class Prompter {
  private final Sessions sessions;
  private final Scripts scripts;
  private final GameTime time;

  public Prompter(Sessions sessions, Scripts scripts, GameTime time) {
    this.sessions = sessions;
    this.scripts = scripts;
    this.time = time;
  }

  void fire(Run run, Trigger trigger, Cue cue) {
    fire(run, script -> script.trigger().equals(trigger), cue);
  }

  void fire(Run run, String id, Cue cue) {
    fire(run, script -> script.id().equals(id), cue);
  }

  /** Whether the script of that id still waits for another. */
  boolean isLocked(Run run, String id) {
    Script script = Objects.requireNonNull(run.dungeon().scripts().get(id));
    return !Scripts.isUnlocked(script, sessions.find(run.id()).orElseThrow());
  }

  private void fire(Run run, Predicate<Script> wanted, Cue cue) {
    Session session = sessions.find(run.id()).orElseThrow();
    if (Scripts.due(run, session, wanted, time.now()).stream()
        .anyMatch(script -> Scripts.isUnlocked(script, session))) {
      sessions.change(run.id(), change -> scripts.fire(change, run, wanted, cue));
    }
  }
}
