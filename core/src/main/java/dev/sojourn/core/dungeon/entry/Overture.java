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
 * Runs the start scripts once the whole entry group has arrived. A party arrives one by one, and an
 * opening fight, reward or offer is meant for all of it.
 */
public final class Overture {
  private static final Trigger START = new Trigger.SessionStarted();

  private final Sessions sessions;
  private final Scripts scripts;
  private final Predicate<Session> filling;

  /** {@code filling} tests whether more of a run's entry group is still on its way in. */
  public Overture(Sessions sessions, Scripts scripts, Predicate<Session> filling) {
    this.sessions = sessions;
    this.scripts = scripts;
    this.filling = filling;
  }

  /**
   * Returns a projection that runs the start scripts once the whole party has arrived, and does not
   * tick {@code triggers} until then.
   */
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

  /** Runs the start scripts, unless they have already run or players are still arriving. */
  void play(Change change, Run run, Player player) {
    if (!isPast(run, change.session()) && !filling.test(change.session())) {
      scripts.fire(change, run, START, Cue.by(player, run.building().plot().arrival()));
    }
  }

  /** Uses the scripts' stored firing history, so that a crash cannot skip the start. */
  private static boolean isPast(Run run, Session session) {
    List<Script> opening =
        run.dungeon().scripts().values().stream()
            .filter(script -> script.trigger().equals(START))
            .toList();
    return opening.isEmpty()
        || opening.stream().anyMatch(script -> session.progress().firing(script.id()).isPresent());
  }
}
