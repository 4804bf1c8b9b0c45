package dev.sojourn.core.dungeon.entry;

import dev.sojourn.core.dungeon.definition.Script;
import dev.sojourn.core.dungeon.definition.Trigger;
import dev.sojourn.core.dungeon.run.Projection;
import dev.sojourn.core.dungeon.run.Run;
import dev.sojourn.core.dungeon.script.Cue;
import dev.sojourn.core.dungeon.script.Scripts;
import dev.sojourn.core.dungeon.session.Change;
import dev.sojourn.core.dungeon.session.Session;
import dev.sojourn.core.dungeon.session.Sessions;
import dev.sojourn.core.platform.Player;
import java.util.List;
import java.util.function.Predicate;

/**
 * Runs the scripts of a run's start once those who set out together are in. A party arrives one by
 * one, and an opening fight, gift or offer is meant for all of it.
 */
public final class Overture {
  private static final Trigger START = new Trigger.SessionStarted();

  private final Sessions sessions;
  private final Scripts scripts;
  private final Predicate<Session> filling;

  /** {@code filling} tells a run whose members have companions on their way in. */
  public Overture(Sessions sessions, Scripts scripts, Predicate<Session> filling) {
    this.sessions = sessions;
    this.scripts = scripts;
    this.filling = filling;
  }

  /** Makes up for a start that had to wait, and holds the run's triggers back until then. */
  public Projection before(Run run, Projection triggers) {
    return new Projection() {
      private boolean begun;
      private boolean past;

      @Override
      public void tick(Session session, List<Player> present) {
        begun = begun || !filling.test(session);
        past = past || isPast(run, session);
        if (!past && session.active() && !present.isEmpty() && !filling.test(session)) {
          sessions.change(run.id(), change -> play(change, run, present.getFirst()));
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

  /** Does nothing if the start is past, or has to wait. */
  void play(Change change, Run run, Player player) {
    if (!isPast(run, change.session()) && !filling.test(change.session())) {
      scripts.fire(change, run, START, Cue.by(player, run.building().plot().arrival()));
    }
  }

  /** The scripts' replay memory says whether the start is past, so that a crash cannot skip it. */
  private static boolean isPast(Run run, Session session) {
    List<Script> opening =
        run.dungeon().scripts().values().stream()
            .filter(script -> script.trigger().equals(START))
            .toList();
    return opening.isEmpty()
        || opening.stream().anyMatch(script -> session.progress().firing(script.id()).isPresent());
  }
}
